# WebTrouble: its rules, its levels as a bot plays them, and its screen.
palmkvm_add_test(webtrouble
  SOURCES bot.cpp levels_test.cpp maze_test.cpp play_test.cpp rules_test.cpp view_test.cpp
  LIBRARIES webtrouble_objects test_support)
