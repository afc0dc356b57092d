# A game's process, its recording, seeking in it, and the log of its calls.
pkg_check_modules(libelf REQUIRED IMPORTED_TARGET libelf)
find_package(cereal REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_replay STATIC ${sources})
target_link_libraries(palmkvm_replay PUBLIC palmkvm_device palmkvm_files
  PRIVATE PkgConfig::libelf cereal::cereal nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
set_source_files_properties(module.cpp PROPERTIES
  COMPILE_DEFINITIONS PALMKVM_API_VERSION=${PALMKVM_API_VERSION})
set_source_files_properties(run.cpp PROPERTIES
  COMPILE_DEFINITIONS PALMKVM_API_LIBRARY="libpalmkvm_api.so")

add_executable(palmkvm-runner runner/main.cpp)
target_link_libraries(palmkvm-runner PRIVATE palmkvm_replay)
set_target_properties(palmkvm-runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PALMKVM_BUILD_HOME})
add_dependencies(palmkvm_app palmkvm-runner)
