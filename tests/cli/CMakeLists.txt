# The palmkvm command, run headless as a user runs it.
palmkvm_add_test(cli SOURCES headless_test.cpp LIBRARIES palmkvm_replay nlohmann_json::nlohmann_json)
add_dependencies(test_cli test_programs palmkvm)
