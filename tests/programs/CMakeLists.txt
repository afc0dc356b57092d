# Modules for the tests to run.
kvm_add_game(sampler SOURCES sampler.cpp)
kvm_add_game(echo SOURCES echo.cpp TITLE "Echo" KEYS Space=hard4:Fire)
kvm_add_game(bad_start SOURCES bad_start.cpp)
kvm_add_game(copier SOURCES copier.cpp)
# Its variables are to lie in registers. Under a sanitizer, Clang does not say which.
target_compile_options(copier_objects PRIVATE -O2 -fno-sanitize=all)
kvm_add_game(variables SOURCES variables.cpp)
target_compile_options(variables_objects PRIVATE -O0)

# The same game after an edit: its own manifest, around other code.
kvm_add_library(sampler_edit SOURCES sampler.cpp)
target_compile_definitions(sampler_edit PRIVATE REBUILT)
add_library(sampler_rebuilt MODULE $<TARGET_PROPERTY:sampler,SOURCES> $<TARGET_OBJECTS:sampler_edit>)
set_target_properties(sampler_rebuilt PROPERTIES PREFIX "")
target_link_libraries(sampler_rebuilt PRIVATE palmkvm::api)

add_custom_target(test_programs DEPENDS echo sampler sampler_rebuilt bad_start copier variables palmkvm-runner)
