# The Java virtual machine: its bytecodes, verifier, collector, threads and device time.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
palmkvm_add_test(vm SOURCES ${sources} LIBRARIES test_support palmkvm_vm palmkvm_files)
