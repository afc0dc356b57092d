# Warp: its rules alone, and its technique as seen from the running game.
palmkvm_add_test(warp
  SOURCES cockpit.cpp pilot.cpp play_test.cpp rules_test.cpp technique_test.cpp
  LIBRARIES test_support warp_objects)
