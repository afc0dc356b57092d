# `palmkvm port`: Java that is translated, built and run, beside OpenJDK and the interpreter.
palmkvm_add_test(port SOURCES command_test.cpp programs_test.cpp LIBRARIES palmkvm_files)
target_compile_definitions(test_port PRIVATE PALMKVM_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(test_port palmkvm palmkvm_builder)
