# `palmkvm compare`: whether a port does what its original does.
add_library(palmkvm_compare STATIC compare.cpp report.cpp)
target_link_libraries(palmkvm_compare PUBLIC palmkvm_check PRIVATE palmkvm_bitmap palmkvm_debugger)
