# Timings, beside Leptonica where it does the same work. tools/benchmark builds and runs them.
if(NOT PALMKVM_BENCHMARKS)
  return()
endif()
find_package(benchmark REQUIRED)
pkg_check_modules(leptonica REQUIRED IMPORTED_TARGET lept)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(palmkvm-benchmarks ${sources})
target_link_libraries(palmkvm-benchmarks PRIVATE palmkvm_api palmkvm_check palmkvm_commands benchmark::benchmark
                                                 PkgConfig::leptonica)
target_include_directories(palmkvm-benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/games)
target_compile_definitions(palmkvm-benchmarks PRIVATE PALMKVM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# As kvm_add_game builds a game, for these calls stand in for a game's.
target_compile_options(palmkvm-benchmarks PRIVATE -O2 -fPIC -fno-plt -fwrapv)
set_target_properties(palmkvm-benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                                    POSITION_INDEPENDENT_CODE OFF)
add_dependencies(palmkvm-benchmarks palmkvm_app)
add_subdirectory(java)
