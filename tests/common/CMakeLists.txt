# What the games share: buttons, sound, lettering, sprites, records and the shell.
palmkvm_add_test(common
  SOURCES console_test.cpp drawing_test.cpp records_test.cpp shell_test.cpp
  LIBRARIES test_support arcade)
