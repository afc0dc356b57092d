# The Java virtual machine: class files, the interpreter, and the table that binds Java to the API.

# The table's rows only pass calls on, so they are built apart and less optimised, which is quicker.
file(GLOB rows CONFIGURE_DEPENDS library/*.cpp)
add_library(palmkvm_vm_rows OBJECT ${rows})
target_include_directories(palmkvm_vm_rows PRIVATE ..)
target_link_libraries(palmkvm_vm_rows PRIVATE palmkvm_api palmkvm_device)
target_compile_options(palmkvm_vm_rows PRIVATE $<${PALMKVM_OPTIMISED}:-O1>)

file(GLOB sources CONFIGURE_DEPENDS *.cpp binding/*.cpp)
add_library(palmkvm_vm STATIC ${sources} $<TARGET_OBJECTS:palmkvm_vm_rows>)
target_include_directories(palmkvm_vm PUBLIC ..)
target_link_libraries(palmkvm_vm PUBLIC palmkvm_api palmkvm_device)
# GCC would otherwise merge the interpreter's many jumps into one, which no processor can predict.
set_source_files_properties(interpreter.cpp PROPERTIES
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-gcse;-fno-crossjumping;-fno-tree-slp-vectorize>")
