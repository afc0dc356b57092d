# A program's run (run/), its history and seeking in it (history/), what the debugger learns of it
# (inspection/, and for a module dwarf/), its files (storage/), and a player at the controls of all that (session/).
pkg_check_modules(libelf REQUIRED IMPORTED_TARGET libelf libdw)
find_package(cereal REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(palmkvm_replay STATIC ${sources})
target_link_libraries(palmkvm_replay PUBLIC palmkvm_device palmkvm_files
  PRIVATE PkgConfig::libelf cereal::cereal nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_definitions(palmkvm_replay PRIVATE PALMKVM_API_VERSION=${PALMKVM_API_VERSION}
                                                  PALMKVM_API_LIBRARY="libpalmkvm_api.so")
