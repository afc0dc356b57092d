# The games that ship, one a folder, and the code that they share.

# Puts a game made by kvm_add_game where the launcher finds it, built or installed.
function(palmkvm_ship_game name)
  palmkvm_install_module(${name} games)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PALMKVM_BUILD_HOME}/games)
  set_property(GLOBAL APPEND PROPERTY PALMKVM_GAMES ${name})
endfunction()

# For the debugger to show.
install(DIRECTORY ./ DESTINATION ${PALMKVM_HOME}/source/games FILES_MATCHING PATTERN *.cpp PATTERN *.hpp
        PATTERN art EXCLUDE)

palmkvm_add_subdirectories()
