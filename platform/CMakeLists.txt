# The emulated Palm: the device, a run of it, and the window around it.
palmkvm_add_subdirectories()
