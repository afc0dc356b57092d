# The API that games see: include/kvm/ and its sources.
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp src/*/*.cpp)
add_library(palmkvm_api ${PALMKVM_LIBRARY_KIND} ${sources})
add_library(palmkvm::api ALIAS palmkvm_api)
target_include_directories(palmkvm_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                       PRIVATE src)
target_compile_features(palmkvm_api PUBLIC cxx_std_20)
target_link_libraries(palmkvm_api PRIVATE palmkvm_device)
# An inlined Array access reads the device's meter, so games link its file, though not its target.
target_link_libraries(palmkvm_api INTERFACE $<TARGET_FILE:palmkvm_device>)
palmkvm_home_library(palmkvm_api)
# The widgets do their sums on a game's numbers, which wrap as Java's do.
target_compile_options(palmkvm_api PRIVATE -fwrapv)
# Packing a rectangle into a vector and out again costs a small drawing call more than it saves.
target_compile_options(palmkvm_api PRIVATE $<${PALMKVM_OPTIMISED}:-fno-tree-slp-vectorize>)

include(cmake/kvm_add_game.cmake)
add_subdirectory(vm)
