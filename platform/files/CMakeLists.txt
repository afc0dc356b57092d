# The host's files: read within a limit, written whole or not at all, and never replaced unasked.
add_library(palmkvm_files STATIC files.cpp outputs.cpp paths.cpp)
target_include_directories(palmkvm_files PUBLIC ..)
target_link_libraries(palmkvm_files PUBLIC palmkvm_device)
target_compile_definitions(palmkvm_files PRIVATE PALMKVM_HOME="${PALMKVM_HOME}")
