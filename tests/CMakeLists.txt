# The tests: one doctest program a folder.
find_package(doctest REQUIRED)
add_compile_options($<${PALMKVM_OPTIMISED}:-Og>) # they take longer to compile than to run

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest fmt::fmt)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tools)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PALMKVM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PALMKVM_BINARY_DIR="${PROJECT_BINARY_DIR}")

# Runs programs in the test's own process.
add_library(test_support STATIC support/test_device.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC palmkvm_api palmkvm_device)

# palmkvm_add_test(NAME SOURCES ... [LIBRARIES ...]) builds test_NAME and hands it to CTest.
function(palmkvm_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${arg_SOURCES})
  target_link_libraries(test_${name} PRIVATE test_main ${arg_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

palmkvm_add_subdirectories()
