# The debugger's logic, with no window.
palmkvm_add_test(debugger SOURCES debugger_test.cpp LIBRARIES palmkvm_debugger)
add_dependencies(test_debugger test_programs smear)
