# The core of the API, and the device under it, as a program sees them.
palmkvm_add_test(api LIBRARIES test_support palmkvm_replay
  SOURCES graphics_test.cpp input_test.cpp objects_test.cpp raster_test.cpp threads_test.cpp)
