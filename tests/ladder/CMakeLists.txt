# The Corporate Ladder: its plans and rules, and its technique as seen in the running game.
palmkvm_add_test(ladder
  SOURCES bot.cpp plan_test.cpp play_test.cpp rules_test.cpp session.cpp technique_test.cpp
  LIBRARIES ladder_objects test_support)
