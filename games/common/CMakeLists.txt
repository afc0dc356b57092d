# What the games share, written against the public API: menus, scores, buttons, sound and sprites.
add_library(arcade STATIC buttons.cpp console.cpp menu.cpp name_entry.cpp pages.cpp records.cpp
                          shell.cpp speaker.cpp wipe.cpp)
target_include_directories(arcade PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(arcade PUBLIC palmkvm::api)
set_target_properties(arcade PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
