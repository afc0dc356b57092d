# How a game is built, the same in palmkvm's tree and from its package. See docs/porting.md.
include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

# kvm_add_game(NAME SOURCES file... [TITLE text] [ICON picture] [ART file...] [DITHER picture...]
#              [KEYS key=button[:label]...] [KEY_REPEAT delay_ms period_ms] [LIBRARIES target...]
#              [RESOURCES file...] [RESOURCE_ROOT folder] [SPACE_FIRES])
# builds NAME.so, or with Emscripten what a page needs. A test program can link the game's code as NAME_objects.
function(kvm_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SPACE_FIRES" "TITLE;ICON;RESOURCE_ROOT"
                        "SOURCES;ART;DITHER;KEYS;KEY_REPEAT;LIBRARIES;RESOURCES")
  _kvm_check_arguments(kvm_add_game ${name} SOURCES)
  add_library(${name}_objects OBJECT ${arg_SOURCES})
  _kvm_set_up_code(${name}_objects ${name})

  if(arg_RESOURCES)
    set(order "name ${name}\n")
    _kvm_order_files(root ${arg_RESOURCE_ROOT} .)
    _kvm_order_files(resource ${arg_RESOURCES})
    _kvm_generate(resources ${name} cpp "${order}" resources)
    target_sources(${name}_objects PRIVATE ${resources})
  endif()

  set(order "name ${name}\n")
  if(DEFINED arg_TITLE)
    string(APPEND order "title ${arg_TITLE}\n")
  endif()
  if(DEFINED arg_KEY_REPEAT)
    list(JOIN arg_KEY_REPEAT " " repeat)
    string(APPEND order "repeat ${repeat}\n")
  endif()
  if(arg_SPACE_FIRES)
    string(APPEND order "space fires\n")
  endif()
  foreach(key IN LISTS arg_KEYS)
    string(APPEND order "key ${key}\n")
  endforeach()
  _kvm_order_files(icon ${arg_ICON})
  if(EMSCRIPTEN)
    _kvm_generate(json ${name} json "${order}" manifest)
    _kvm_add_page_game(${name} ${manifest})
    return()
  endif()

  _kvm_generate(manifest ${name} cpp "${order}" manifest)
  add_library(${name} MODULE ${manifest})
  set_target_properties(${name} PROPERTIES PREFIX "" UNITY_BUILD OFF)
  target_link_libraries(${name} PRIVATE ${name}_objects)
  # A sanitizer's runtime is in the program, so its symbols stay undefined until then.
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(${name} PRIVATE LINKER:--no-undefined)
  endif()
  target_link_options(${name} PRIVATE LINKER:--as-needed)
endfunction()

# kvm_add_library(NAME SOURCES file... [ART file...] [DITHER picture...] [LIBRARIES target...])
# builds a static library of code that games share.
function(kvm_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;ART;DITHER;LIBRARIES")
  _kvm_check_arguments(kvm_add_library ${name} SOURCES)
  add_library(${name} STATIC ${arg_SOURCES})
  _kvm_set_up_code(${name} ${name})
endfunction()

# kvm_add_screenshot_test(NAME GAME game INPUT file EXPECTED picture) adds a test that plays the
# input headless and compares the last screen.
function(kvm_add_screenshot_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "GAME;INPUT;EXPECTED" "")
  _kvm_check_arguments(kvm_add_screenshot_test ${name} GAME INPUT EXPECTED)
  cmake_path(ABSOLUTE_PATH arg_INPUT)
  cmake_path(ABSOLUTE_PATH arg_EXPECTED)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DPALMKVM=$<TARGET_FILE:palmkvm::palmkvm>
    -DGAME=$<TARGET_FILE:${arg_GAME}> -DINPUT=${arg_INPUT} -DEXPECTED=${arg_EXPECTED}
    -DACTUAL=${CMAKE_CURRENT_BINARY_DIR}/${name}
    -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/screenshot_test.cmake)
endfunction()

# Leaves NAME.js, NAME.wasm and NAME.json in the build's page-games/, for `palmkvm web` to take.
function(_kvm_add_page_game name manifest)
  set(folder ${CMAKE_BINARY_DIR}/page-games)
  file(MAKE_DIRECTORY ${folder})
  add_custom_target(${name}_manifest DEPENDS ${manifest}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${manifest} ${folder}/${name}.json VERBATIM)
  add_executable(${name})
  add_dependencies(${name} ${name}_manifest)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
  target_link_libraries(${name} PRIVATE ${name}_objects palmkvm::game_runner)
  if(NOT TARGET palmkvm_page_games)
    add_custom_target(palmkvm_page_games)
  endif()
  add_dependencies(palmkvm_page_games ${name})
endfunction()

# The functions below read their caller's arg_ variables.

function(_kvm_check_arguments caller name)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${caller}(${name}): no keyword takes ${arg_UNPARSED_ARGUMENTS}")
  endif()
  foreach(required IN LISTS ARGN)
    if(NOT DEFINED arg_${required})
      message(FATAL_ERROR "${caller}(${name}): ${required} is missing")
    endif()
  endforeach()
endfunction()

# Gives `target` its art, the API, and the flags that make C++ behave as Java did.
function(_kvm_set_up_code target name)
  set(order "name ${name}\n")
  _kvm_order_files(art ${arg_ART})
  _kvm_order_files(dither ${arg_DITHER})
  if(arg_ART OR arg_DITHER)
    _kvm_generate(art ${name} hpp "${order}" header)
    target_sources(${target} PRIVATE ${header})
  endif()
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}
                                              ${CMAKE_CURRENT_BINARY_DIR}/generated)
  target_link_libraries(${target} PUBLIC palmkvm::api ${arg_LIBRARIES})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_EXTENSIONS OFF
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

  # A fiber may switch inside a static's initialiser, where a guard would see recursion.
  target_compile_options(${target} PUBLIC -fwrapv -fsigned-char PRIVATE
    -fno-finite-loops -fno-threadsafe-statics
    -Werror=return-type -Werror=overloaded-virtual $<$<CONFIG:>:-O2>)
  if(NOT EMSCRIPTEN)
    # Without stack probes, a huge local could step over the page that guards a fiber's stack. The
    # debugger reads callers and variables from the debug information, and a tail call would take
    # its caller off the stack.
    target_compile_options(${target} PRIVATE -fno-plt -fstack-clash-protection -g
                                             -fno-optimize-sibling-calls)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER
                 ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gcc-launcher ${CMAKE_CXX_COMPILER_LAUNCHER})
  else()
    target_compile_options(${target} PRIVATE -Werror=string-plus-int)
  endif()
endfunction()

# Appends a line for each file to the caller's `order`.
function(_kvm_order_files keyword)
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    string(APPEND order "${keyword} ${file}\n")
  endforeach()
  set(order "${order}" PARENT_SCOPE)
endfunction()

# Has the builder make generated/NAME_KIND.ENDING, whose path goes into `result`. The order goes by
# file, so that no shell or generator expression reads a title.
function(_kvm_generate kind name ending order result)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}_${kind})
  file(CONFIGURE OUTPUT ${stem}.order CONTENT "@order@" @ONLY)
  add_custom_command(OUTPUT ${stem}.${ending}
    COMMAND palmkvm::builder ${kind} ${stem}.order ${stem}.${ending} ${stem}.d
    DEPENDS palmkvm::builder ${stem}.order DEPFILE ${stem}.d VERBATIM)
  set(${result} ${stem}.${ending} PARENT_SCOPE)
endfunction()
