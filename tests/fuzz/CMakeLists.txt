# libFuzzer on every parser. It compiles in every build, and links in the fuzz preset's.
add_library(fuzz_targets OBJECT fuzzer.cpp java_machine.cpp)
target_link_libraries(fuzz_targets PUBLIC test_support palmkvm_converter palmkvm_replay
                                          palmkvm_originals PkgConfig::libzip PkgConfig::sdl)
if(PALMKVM_FUZZERS)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
