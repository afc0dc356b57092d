# What the games share, written against the public API: menus, scores, buttons, sound and sprites.
kvm_add_library(arcade
  SOURCES buttons.cpp console.cpp lettering.cpp menu.cpp name_entry.cpp pages.cpp record_store.cpp
          records.cpp shell.cpp speaker.cpp wipe.cpp
  ART art/bold_face.xpm)
target_include_directories(arcade PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
