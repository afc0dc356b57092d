# One-bit art: picture files, Palm bitmaps, Java and C++ arrays, and offscreen sheets.
pkg_check_modules(sdl2_image REQUIRED IMPORTED_TARGET SDL2_image)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

# Enough to read a .prc's icon, in a process that has no SDL.
add_library(palmkvm_picture STATIC picture.cpp palm_bitmap.cpp)
target_include_directories(palmkvm_picture PUBLIC ..)
target_link_libraries(palmkvm_picture PUBLIC palmkvm_files)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(picture|palm_bitmap)\\.cpp$")
add_library(palmkvm_bitmap STATIC ${sources})
target_link_libraries(palmkvm_bitmap PUBLIC palmkvm_picture
                                     PRIVATE PkgConfig::sdl2_image PkgConfig::cgif)
