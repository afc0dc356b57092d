# The debugger's logic and its panes, with no display.
palmkvm_add_test(debugger SOURCES debugger_test.cpp panes_test.cpp LIBRARIES palmkvm_debugger_ui palmkvm_loader)
add_dependencies(test_debugger test_programs smear warp)
