# Recordings, and runs in child processes: seeking, saving and reloading.
palmkvm_add_test(replay SOURCES saving_test.cpp recording_test.cpp travel_test.cpp
                 LIBRARIES palmkvm_replay)
add_dependencies(test_replay test_programs)
