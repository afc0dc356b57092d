# The widgets, by their pixels and behaviour, and the program that shows them.
palmkvm_add_test(widgets
  SOURCES buttons_test.cpp dialogs_test.cpp editing_test.cpp scrolling_test.cpp showcase_test.cpp
  LIBRARIES test_support palmkvm_replay widgets_objects)
