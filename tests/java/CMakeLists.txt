# The classes of java.lang and java.util, and playSMF.
palmkvm_add_test(java
  SOURCES class_test.cpp collections_test.cpp lifetime_test.cpp midi_test.cpp numbers_test.cpp
          string_test.cpp
  LIBRARIES test_support)
