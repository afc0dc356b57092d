# The page's WebAssembly: a shell, and a run module for each game and for Java. Only tools/web builds it.
include(libraries.cmake)
include(package/flags.cmake)
add_compile_options(${PALMKVM_PAGE_COMPILE})
set(kit ${PALMKVM_HOME}/web)

# palmkvm_page_library(NAME SOURCES pattern... [LIBRARIES target...]). Patterns start at the project's root.
function(palmkvm_page_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  list(TRANSFORM arg_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  list(FILTER sources EXCLUDE REGEX /device/fiber.cpp$)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC palmkvm_libraries ${arg_LIBRARIES})
endfunction()

# Asyncify doubles the size of each function that may be on the stack at a wait or a change of threads,
# and takes that to be any which calls through a pointer or might throw. This spares those of some scopes
# that never are, by the beginnings of their mangled names. A wrong entry here crashes the page.
function(palmkvm_never_suspended target)
  set(patterns)
  foreach(scope ${ARGN} 3fmt 6cereal 7palmkvm6bitmap St3__212basic_string St3__26vector St3__26__tree)
    list(APPEND patterns _ZN${scope}*)
  endforeach()
  list(JOIN patterns , patterns)
  target_link_options(${target} PRIVATE -Wl,--no-demangle -sASYNCIFY_REMOVE=${patterns})
endfunction()

# ---- What runs a program, in a worker ----

palmkvm_page_library(palmkvm_device SOURCES platform/device/*.cpp platform/web/run/fiber.cpp)
target_include_directories(palmkvm_device PUBLIC ..)
palmkvm_page_library(palmkvm_protocol LIBRARIES palmkvm_device
  SOURCES platform/replay/inspection/*.cpp platform/replay/run/local_runner.cpp
          platform/replay/run/protocol.cpp platform/replay/run/run.cpp)
palmkvm_page_library(palmkvm_runner SOURCES platform/web/run/server.cpp LIBRARIES palmkvm_protocol)
# These run before the static initialisers do: see LinkedProgram in run/server.cpp.
foreach(early palmkvm_device palmkvm_protocol palmkvm_runner)
  target_compile_options(${early} PRIVATE -Werror=global-constructors)
endforeach()

add_subdirectory(${PROJECT_SOURCE_DIR}/kvm_compat kvm_compat)
# Class.isInstance reads the C++ ABI's records of base classes, which libc++abi declares only here.
target_compile_options(palmkvm_api PRIVATE
  "SHELL:-isystem ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxxabi/src" "SHELL:-include private_typeinfo.h")

palmkvm_page_library(palmkvm_game_runner SOURCES platform/web/run/game_main.cpp LIBRARIES palmkvm_runner)
target_link_options(palmkvm_game_runner INTERFACE ${PALMKVM_GAME_LINK})
add_library(palmkvm::game_runner ALIAS palmkvm_game_runner)
add_executable(palmkvm::builder IMPORTED GLOBAL)
set_property(TARGET palmkvm::builder PROPERTY
             IMPORTED_LOCATION ${PROJECT_SOURCE_DIR}/build/${PALMKVM_HOME}/builder)
add_subdirectory(${PROJECT_SOURCE_DIR}/games games EXCLUDE_FROM_ALL)
add_custom_target(games ALL DEPENDS palmkvm_page_games)

# ---- The shell, on the page's own thread ----

palmkvm_page_library(palmkvm_replay LIBRARIES palmkvm_protocol
  SOURCES platform/files/files.cpp platform/images/pbm.cpp platform/replay/history/*.cpp
          platform/replay/run/manifest.cpp platform/replay/session/*.cpp platform/replay/storage/*.cpp)
target_compile_definitions(palmkvm_replay PRIVATE PALMKVM_API_VERSION=${PALMKVM_API_VERSION})
add_subdirectory(../handheld handheld)
palmkvm_page_library(palmkvm_shell SOURCES platform/web/shell/*.cpp LIBRARIES palmkvm_handheld)

add_subdirectory(${PROJECT_SOURCE_DIR}/tools/site/page modules)

install(DIRECTORY ${CMAKE_BINARY_DIR}/page-games/ DESTINATION ${kit}/games)
install(DIRECTORY package DESTINATION ${kit})
install(TARGETS palmkvm_api palmkvm_device palmkvm_game_runner palmkvm_protocol palmkvm_runner
        DESTINATION ${kit}/package)
