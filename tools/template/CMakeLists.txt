# `palmkvm new`, and in files/ the game that it writes.
add_library(palmkvm_template STATIC new_game.cpp)
target_include_directories(palmkvm_template PUBLIC ..)
target_link_libraries(palmkvm_template PUBLIC palmkvm_replay PRIVATE palmkvm_bitmap)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/files files/*)
foreach(file IN LISTS files)
  configure_file(files/${file} ${PALMKVM_BUILD_HOME}/template/${file} COPYONLY)
endforeach()
install(DIRECTORY files/ DESTINATION ${PALMKVM_HOME}/template)
