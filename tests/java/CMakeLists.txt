# The classes of java.lang, java.util and java.io, and playSMF.
kvm_add_game(java_resources SOURCES resources/reader.cpp RESOURCE_ROOT resources
             RESOURCES "resources/levels/level 1.txt")

palmkvm_add_test(java
  SOURCES calendar_test.cpp class_test.cpp collections_test.cpp io_test.cpp lifetime_test.cpp
          midi_test.cpp numbers_test.cpp object_test.cpp string_test.cpp
  LIBRARIES test_support java_resources_objects)
