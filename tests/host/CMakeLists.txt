# The font, and the window's logic with no window.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
palmkvm_add_test(host SOURCES ${sources} LIBRARIES palmkvm_host)
add_dependencies(test_host test_programs)
