# `palmkvm check`: what a game imports, and how it stands up to random input.
add_library(palmkvm_check STATIC check.cpp explorer.cpp imports.cpp random_input.cpp trial.cpp)
target_include_directories(palmkvm_check PUBLIC ..)
target_link_libraries(palmkvm_check PUBLIC palmkvm_replay)
