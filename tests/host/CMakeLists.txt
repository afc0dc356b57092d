# The font, and the logic of the window and the page, with neither.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
palmkvm_add_test(host SOURCES ${sources} ${PROJECT_SOURCE_DIR}/platform/web/shell/key_table.cpp
                 LIBRARIES palmkvm_host)
add_dependencies(test_host test_programs)
