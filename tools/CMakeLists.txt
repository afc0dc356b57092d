# The palmkvm command and the tools behind it.
# Nobody waits for this code to run, but everybody waits for it to compile.
add_compile_options($<${PALMKVM_OPTIMISED}:-O1>)
palmkvm_add_subdirectories()
