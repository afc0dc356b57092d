# The Java virtual machine, beside OpenJDK's two interpreters.
add_executable(palmkvm-java-benchmarks main.cpp)
target_link_libraries(palmkvm-java-benchmarks PRIVATE palmkvm_originals)
target_compile_definitions(palmkvm-java-benchmarks PRIVATE WORKLOADS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(palmkvm-java-benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
