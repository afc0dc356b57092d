# The program that kvm_add_game runs at build time, for a game's art and its manifest.
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)

add_library(palmkvm_building STATIC manifest.cpp order.cpp)
target_link_libraries(palmkvm_building PUBLIC palmkvm_bitmap
                                       PRIVATE nlohmann_json::nlohmann_json PkgConfig::sdl2)
target_compile_definitions(palmkvm_building PRIVATE PALMKVM_API_VERSION=${PALMKVM_API_VERSION})

add_executable(palmkvm_builder main.cpp)
add_executable(palmkvm::builder ALIAS palmkvm_builder)
target_link_libraries(palmkvm_builder PRIVATE palmkvm_building)
set_target_properties(palmkvm_builder PROPERTIES OUTPUT_NAME builder EXPORT_NAME builder
                                                 RUNTIME_OUTPUT_DIRECTORY ${PALMKVM_BUILD_HOME})
add_dependencies(palmkvm_app palmkvm_builder)
