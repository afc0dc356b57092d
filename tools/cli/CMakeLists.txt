# The palmkvm command.
find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(palmkvm ${sources})
target_link_libraries(palmkvm PRIVATE palmkvm_debugger palmkvm_host CLI11::CLI11
                                      nlohmann_json::nlohmann_json)
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_DEFINITIONS PALMKVM_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O1)
set_target_properties(palmkvm PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(palmkvm palmkvm-runner palmkvm_api)
add_dependencies(palmkvm_app palmkvm)
