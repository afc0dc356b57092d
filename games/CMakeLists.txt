# The games that ship, one a folder, and the code that they share.
palmkvm_add_subdirectories()
