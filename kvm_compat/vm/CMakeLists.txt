# The Java virtual machine: class files, the interpreter, and the table that binds Java to the API.
file(GLOB sources CONFIGURE_DEPENDS *.cpp */*.cpp)
add_library(palmkvm_vm STATIC ${sources})
target_include_directories(palmkvm_vm PUBLIC ..)
target_link_libraries(palmkvm_vm PUBLIC palmkvm_api palmkvm_device)
