# Reads a program of either kind, for the command and for the process in which the window runs it.
add_library(palmkvm_loader STATIC java_manifest.cpp java_program.cpp loader.cpp)
target_include_directories(palmkvm_loader PUBLIC ..)
target_link_libraries(palmkvm_loader PUBLIC palmkvm_replay palmkvm_originals)

add_executable(palmkvm-runner runner_main.cpp)
target_link_libraries(palmkvm-runner PRIVATE palmkvm_loader)
set_target_properties(palmkvm-runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PALMKVM_BUILD_HOME})
add_dependencies(palmkvm_app palmkvm-runner)
