# The Java virtual machine: class files, the interpreter, and the table that binds Java to the API.
file(GLOB sources CONFIGURE_DEPENDS *.cpp */*.cpp)
add_library(palmkvm_vm STATIC ${sources})
target_include_directories(palmkvm_vm PUBLIC ..)
target_link_libraries(palmkvm_vm PUBLIC palmkvm_api palmkvm_device)
# GCC would otherwise merge the interpreter's many jumps into one, which no processor can predict.
set_source_files_properties(interpreter.cpp PROPERTIES
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-gcse;-fno-crossjumping;-fno-tree-slp-vectorize>")
