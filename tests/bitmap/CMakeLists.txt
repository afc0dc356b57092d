# The art converter, against netpbm where it knows the format.
palmkvm_add_test(bitmap LIBRARIES palmkvm_converter test_support
  SOURCES classes_test.cpp convert_test.cpp extraction_test.cpp formats_test.cpp palm_test.cpp
          sheet_test.cpp)
