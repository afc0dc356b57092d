# The real window under Xvfb, worked with xdotool.
palmkvm_add_test(window SOURCES desktop.cpp window_test.cpp LIBRARIES palmkvm_host)
add_dependencies(test_window test_programs palmkvm smear)
