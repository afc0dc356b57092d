# What holds for every game that ships: its recorded play, and long random play. The headers
# here serve each game's own tests.
palmkvm_add_test(games SOURCES demo_test.cpp released_test.cpp LIBRARIES palmkvm_debugger)
palmkvm_add_test(soak SOURCES soak_test.cpp LIBRARIES palmkvm_check)
add_dependencies(test_games palmkvm_app)
add_dependencies(test_soak palmkvm_app)
