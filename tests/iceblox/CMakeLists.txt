# Iceblox: its rules alone, and the running game as a bot plays it at the buttons.
palmkvm_add_test(iceblox
  SOURCES bot.cpp levels_test.cpp play_test.cpp rules_test.cpp
  LIBRARIES test_support iceblox_objects)
