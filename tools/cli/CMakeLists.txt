# The palmkvm command: main.cpp declares the options, and a library holds what they do.
find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(palmkvm_commands STATIC ${sources})
target_link_libraries(palmkvm_commands PUBLIC palmkvm_debugger_ui palmkvm_converter palmkvm_check
                                       PRIVATE palmkvm_compare palmkvm_loader palmkvm_port palmkvm_site palmkvm_template nlohmann_json::nlohmann_json)

add_executable(palmkvm main.cpp)
target_link_libraries(palmkvm PRIVATE palmkvm_commands CLI11::CLI11)
target_compile_definitions(palmkvm PRIVATE PALMKVM_VERSION="${PROJECT_VERSION}")
target_compile_options(palmkvm PRIVATE -O1) # it only parses options, and builds in half the time
set_target_properties(palmkvm PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(palmkvm palmkvm-runner palmkvm_api)
add_dependencies(palmkvm_app palmkvm)
