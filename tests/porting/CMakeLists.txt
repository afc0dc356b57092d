# The C++ samples of docs/porting.md, each built as a game and run. A sample's fence names it.
set(page ${PROJECT_SOURCE_DIR}/docs/porting.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
# A copy in which the lists of CMake find nothing to split at or to group by.
string(REGEX REPLACE "[][;\\\\]" "_" plain "${text}")
string(REGEX MATCHALL "```cpp[^`]*" fences "${plain}")

foreach(fence IN LISTS fences)
  if(NOT fence MATCHES "^```cpp ([a-z]+)(\n.*)")
    message(FATAL_ERROR "${page}: each C++ sample needs a name, as in ```cpp loops")
  endif()
  set(name ${CMAKE_MATCH_1})
  string(FIND "${plain}" "${CMAKE_MATCH_2}" start)
  string(LENGTH "${CMAKE_MATCH_2}" length)
  string(SUBSTRING "${text}" ${start} ${length} sample)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include <kvm/kvm.hpp>\nusing namespace kvm;@sample@" @ONLY)

  kvm_add_game(porting_${name} SOURCES ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  # They read as their Java does.
  target_compile_options(porting_${name}_objects PRIVATE
                         -Wno-unused-parameter -Wno-shadow -Wno-old-style-cast)
  list(APPEND samples porting_${name})
endforeach()

palmkvm_add_test(porting SOURCES porting_test.cpp LIBRARIES palmkvm_replay)
add_dependencies(test_porting ${samples} palmkvm-runner)
