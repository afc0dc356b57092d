# What find_package(palmkvm) gives under Emscripten: the API, and what makes a game a run module.
include(${CMAKE_CURRENT_LIST_DIR}/flags.cmake)

add_library(palmkvm::api STATIC IMPORTED)
set_target_properties(palmkvm::api PROPERTIES
  IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/libpalmkvm_api.a
  INTERFACE_LINK_LIBRARIES ${CMAKE_CURRENT_LIST_DIR}/libpalmkvm_device.a
  INTERFACE_COMPILE_OPTIONS "${PALMKVM_PAGE_COMPILE}")

add_library(palmkvm::game_runner INTERFACE IMPORTED)
foreach(library game_runner runner protocol device)
  target_link_libraries(palmkvm::game_runner INTERFACE ${CMAKE_CURRENT_LIST_DIR}/libpalmkvm_${library}.a)
endforeach()
target_link_options(palmkvm::game_runner INTERFACE ${PALMKVM_GAME_LINK})
