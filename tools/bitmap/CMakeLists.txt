# One-bit art: picture files, Palm bitmaps, Java and C++ arrays, and offscreen sheets.
pkg_check_modules(sdl2_image REQUIRED IMPORTED_TARGET SDL2_image)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_bitmap STATIC ${sources})
target_include_directories(palmkvm_bitmap PUBLIC ..)
target_link_libraries(palmkvm_bitmap PUBLIC palmkvm_files
                                     PRIVATE PkgConfig::sdl2_image PkgConfig::cgif)
