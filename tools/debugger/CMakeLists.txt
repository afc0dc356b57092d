# The time-travel debugger: its logic, which needs no window, and its panels.
file(GLOB logic CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_debugger STATIC ${logic})
target_include_directories(palmkvm_debugger PUBLIC ..)
target_link_libraries(palmkvm_debugger PUBLIC palmkvm_replay)
