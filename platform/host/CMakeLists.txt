# All that is seen and heard, on SDL2: window, skin, LCD looks, sound, bindings, launcher, captures.
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_image>=2.6)
find_path(SIMPLEINI_INCLUDE_DIR SimpleIni.h REQUIRED)

file(READ art/skin.svg skin_art)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS art/skin.svg)
configure_file(skin_art.cpp.in skin_art.cpp @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_host STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/skin_art.cpp)
target_link_libraries(palmkvm_host PUBLIC palmkvm_replay PkgConfig::sdl
                                   PRIVATE palmkvm_images)
target_include_directories(palmkvm_host SYSTEM PRIVATE ${SIMPLEINI_INCLUDE_DIR})
