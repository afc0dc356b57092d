# The PNG, GIF, BMP and PBM encoders, for screenshots and for art.
pkg_check_modules(sdl2_image REQUIRED IMPORTED_TARGET GLOBAL SDL2_image)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

add_library(palmkvm_images STATIC encoders.cpp pbm.cpp)
target_include_directories(palmkvm_images PUBLIC ..)
target_link_libraries(palmkvm_images PRIVATE PkgConfig::sdl2_image PkgConfig::cgif fmt::fmt)
