# `palmkvm port`: front/ has javac type the Java, passes/ rewrite its tree, and print/ writes C++.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_port STATIC ${sources})
target_include_directories(palmkvm_port PUBLIC ..)
target_link_libraries(palmkvm_port PUBLIC palmkvm_originals
  PRIVATE palmkvm_template nlohmann_json::nlohmann_json)

# The front is compiled when it is first used, so that building palmkvm needs no JDK.
file(GLOB front CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} front/*.java)
foreach(file IN LISTS front)
  configure_file(${file} ${PALMKVM_BUILD_HOME}/${file} COPYONLY)
endforeach()
install(DIRECTORY front DESTINATION ${PALMKVM_HOME})
