# The Palm in its user's hands, for the window and the page alike: launcher, pacing, keys, LCD, sound.
file(READ art/skin.svg skin_art)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS art/skin.svg)
configure_file(skin_art.cpp.in skin_art.cpp @ONLY)

# Objects, since each host completes them with key_names.hpp's functions.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_handheld OBJECT ${sources} ${CMAKE_CURRENT_BINARY_DIR}/skin_art.cpp)
target_link_libraries(palmkvm_handheld PUBLIC palmkvm_replay)
