# Java programs in each form: their readers, the command that runs them, and the manual's example.
palmkvm_add_test(originals SOURCES command_test.cpp readers_test.cpp sources_test.cpp
                           LIBRARIES palmkvm_originals PkgConfig::libzip)
add_dependencies(test_originals palmkvm warp)
