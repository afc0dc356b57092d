# The games that ship, one a folder, and the code that they share.

# Puts a game made by kvm_add_game where the launcher finds it, built or installed.
function(palmkvm_ship_game name)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PALMKVM_BUILD_HOME}/games
                                           INSTALL_RPATH $ORIGIN/..)
  add_dependencies(palmkvm_app ${name})
  set_property(GLOBAL APPEND PROPERTY PALMKVM_GAMES ${name})
  install(TARGETS ${name} LIBRARY DESTINATION ${PALMKVM_HOME}/games)
endfunction()

palmkvm_add_subdirectories()
