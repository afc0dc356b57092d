# The time-travel debugger: its logic, which needs no window, and its panels.
file(GLOB logic CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_debugger STATIC ${logic})
target_include_directories(palmkvm_debugger PUBLIC ..)
target_link_libraries(palmkvm_debugger PUBLIC palmkvm_replay)

# Dear ImGui has no build system of its own, so each distribution lays it out in its own way, and few
# give it an imgui.pc. Debian's needs stb.
find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
find_path(IMGUI_BACKEND_DIR NAMES imgui_impl_sdl2.h imgui_impl_sdl.h
          PATHS ${IMGUI_INCLUDE_DIR} PATH_SUFFIXES backends NO_DEFAULT_PATH REQUIRED)
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_library(STB_LIBRARY stb)

file(GLOB panes CONFIGURE_DEPENDS ui/*.cpp)
add_library(palmkvm_debugger_ui STATIC ${panes})
target_link_libraries(palmkvm_debugger_ui PUBLIC palmkvm_debugger palmkvm_host
                                          PRIVATE ${IMGUI_LIBRARY} $<$<BOOL:${STB_LIBRARY}>:${STB_LIBRARY}>)
target_include_directories(palmkvm_debugger_ui SYSTEM PUBLIC ${IMGUI_INCLUDE_DIR} ${IMGUI_BACKEND_DIR})

# The program that docs/debugger.md debugs.
kvm_add_game(smear TITLE "Smear" SOURCES example/smear.cpp)
target_compile_options(smear_objects PRIVATE -O0) # so that no variable is optimised out
set_target_properties(smear PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
palmkvm_install_module(smear example)
install(FILES example/smear.cpp DESTINATION ${PALMKVM_HOME}/example)
