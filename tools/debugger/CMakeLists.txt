# The time-travel debugger: its logic, which needs no window, and its panels.
file(GLOB logic CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_debugger STATIC ${logic})
target_include_directories(palmkvm_debugger PUBLIC ..)
target_link_libraries(palmkvm_debugger PUBLIC palmkvm_replay)

pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
file(GLOB panes CONFIGURE_DEPENDS ui/*.cpp)
add_library(palmkvm_debugger_ui STATIC ${panes})
target_link_libraries(palmkvm_debugger_ui PUBLIC palmkvm_debugger palmkvm_host
                                          PRIVATE PkgConfig::imgui)

# The program that docs/debugger.md debugs.
kvm_add_game(smear TITLE "Smear" SOURCES example/smear.cpp)
set_target_properties(smear PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(palmkvm_app smear)
