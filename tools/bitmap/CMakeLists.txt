# One-bit art: picture files, Palm bitmaps, Java and C++ arrays, and offscreen sheets.
find_package(GIF 5.1 REQUIRED)
find_package(PNG REQUIRED)

# The Picture type and Palm's own format, free of SDL.
add_library(palmkvm_picture STATIC palm_bitmap.cpp palm_compression.cpp picture.cpp shading.cpp)
target_include_directories(palmkvm_picture PUBLIC ..)
target_link_libraries(palmkvm_picture PUBLIC palmkvm_device)

# What a game's build needs, and so every game waits for: picture files, sheets and headers.
add_library(palmkvm_bitmap STATIC art_header.cpp decode_gif.cpp decode_image.cpp decode_png.cpp
            encode_image.cpp files.cpp names.cpp packing.cpp picture_file.cpp sheet.cpp
            sheet_file.cpp tokens.cpp xpm.cpp)
target_link_libraries(palmkvm_bitmap PUBLIC palmkvm_picture palmkvm_files
                                     PRIVATE palmkvm_images PkgConfig::sdl2_image GIF::GIF PNG::PNG)

# `palmkvm bitmap`, which also finds the bitmaps in programs.
add_library(palmkvm_converter STATIC bitmap_arrays.cpp class_arrays.cpp class_values.cpp constants.cpp
            convert.cpp extraction.cpp input.cpp source_arrays.cpp)
target_link_libraries(palmkvm_converter PUBLIC palmkvm_bitmap palmkvm_originals)
