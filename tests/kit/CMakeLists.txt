# The porting kit: kvm_add_game, `palmkvm new` and `palmkvm check`.
foreach(name buttons_game unplayable faulty hanging leaky trespasser)
  kvm_add_game(${name} SOURCES modules/${name}.cpp)
endforeach()
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
target_link_libraries(trespasser_objects PUBLIC PkgConfig::sdl2)

# Here too, so that the template meets the project's warnings and lint.
set(template ${PROJECT_SOURCE_DIR}/tools/template/files)
kvm_add_game(newgame SOURCES ${template}/newgame.cpp ART ${template}/art/sprites.sheet)

palmkvm_add_test(kit SOURCES check_test.cpp manifest_test.cpp project_test.cpp
                 LIBRARIES palmkvm_building palmkvm_check)
target_compile_definitions(test_kit PRIVATE PALMKVM_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(test_kit buttons_game unplayable faulty hanging leaky trespasser newgame palmkvm_app)
