# `palmkvm compare`, on one small game and on builds of it that are each spoilt in one way.
kvm_add_game(twin SOURCES twin.cpp)
kvm_add_game(spoilt_twin SOURCES twin.cpp)
target_compile_definitions(spoilt_twin_objects PRIVATE SPOILT)

palmkvm_add_test(compare SOURCES compare_test.cpp LIBRARIES palmkvm_files)
add_dependencies(test_compare twin spoilt_twin palmkvm)
