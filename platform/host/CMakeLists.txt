# The window, on SDL2: its loop, skin, overlays, sound, gamepads, settings and captures.
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_image>=2.6)
find_path(SIMPLEINI_INCLUDE_DIR SimpleIni.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_host STATIC ${sources})
target_link_libraries(palmkvm_host PUBLIC palmkvm_replay PkgConfig::sdl
                                   PRIVATE palmkvm_handheld palmkvm_images)
target_include_directories(palmkvm_host SYSTEM PRIVATE ${SIMPLEINI_INCLUDE_DIR})
