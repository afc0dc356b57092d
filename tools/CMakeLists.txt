# The palmkvm command and the tools behind it.
palmkvm_add_subdirectories()
