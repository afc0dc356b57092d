# palmkvm: the Palm OS KVM platform as a C++20 API, with an emulator, a debugger and games.
cmake_minimum_required(VERSION 3.25)
project(palmkvm VERSION 2.1.0 LANGUAGES CXX
        DESCRIPTION "The Palm OS KVM platform: emulator, debugger and porting kit")

option(PALMKVM_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PALMKVM_BENCHMARKS "Build the benchmarks" OFF)
option(PALMKVM_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Release, or a project that fetches this one and sets no build type. -O3 seldom pays for its build time.
set(PALMKVM_OPTIMISED $<OR:$<CONFIG:>,$<CONFIG:Release>>)
add_compile_options($<${PALMKVM_OPTIMISED}:-O2>)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(EMSCRIPTEN)
  set(PALMKVM_LIBRARY_KIND STATIC)
else()
  set(PALMKVM_LIBRARY_KIND SHARED)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers -Wold-style-cast -Woverloaded-virtual)
# GCC raises these two falsely inside std::string and std::variant.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
if(CMAKE_UNITY_BUILD)
  # One file's variables would shadow another's constants, and GCC would take each source for a
  # header, where a type of an unnamed namespace is a mistake. CI also builds file by file.
  add_compile_options(-Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

# Raised whenever a module built against the old headers would no longer run.
set(PALMKVM_API_VERSION 2)

# The libraries, helper programs and shipped games (in games/) share one folder, built or installed.
set(PALMKVM_HOME lib/palmkvm)
set(PALMKVM_BUILD_HOME ${PROJECT_BINARY_DIR}/${PALMKVM_HOME})

# Everything that a user runs: the command, its helper programs and the games.
add_custom_target(palmkvm_app)

# Puts a shared library in that folder, and keeps calls within it direct.
function(palmkvm_home_library target)
  if(EMSCRIPTEN)
    return()
  endif()
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PALMKVM_BUILD_HOME})
  target_compile_options(${target} PRIVATE -fno-plt -fno-semantic-interposition)
  target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
endfunction()

# Installs a module in a folder within that one. It goes as a plain file, since a package strips its
# targets, and the debugger needs a module's debug information.
function(palmkvm_install_module target folder)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH $ORIGIN/.. BUILD_WITH_INSTALL_RPATH ON)
  install(FILES $<TARGET_FILE:${target}> DESTINATION ${PALMKVM_HOME}/${folder})
  add_dependencies(palmkvm_app ${target})
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(palmkvm_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

if(EMSCRIPTEN)
  add_subdirectory(platform/web)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
add_subdirectory(platform)
add_subdirectory(kvm_compat)
add_subdirectory(tools)
add_subdirectory(games)
if(PALMKVM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
