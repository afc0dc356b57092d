# What `cmake --install` and CPack give, and the CMake package, which the build tree has as well.
include(CMakePackageConfigHelpers)

set(package lib/cmake/palmkvm)
set(manual share/doc/palmkvm)
set(functions ${PROJECT_SOURCE_DIR}/kvm_compat/cmake)
add_executable(palmkvm::palmkvm ALIAS palmkvm)

# The two differ only in where the program, the headers and the functions are.
function(write_package folder program headers functions)
  configure_file(palmkvmConfig.cmake.in ${folder}/palmkvmConfig.cmake @ONLY)
  write_basic_package_version_file(${folder}/palmkvmConfigVersion.cmake
                                   COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
endfunction()
write_package(${PROJECT_BINARY_DIR}/${package}
              palmkvm ${PROJECT_SOURCE_DIR}/kvm_compat/include ${functions})
write_package(${CMAKE_CURRENT_BINARY_DIR}/installed
              bin/palmkvm [[${prefix}/include]] [[${CMAKE_CURRENT_LIST_DIR}]])
# So that `palmkvm new` finds its guide in the same place in both.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${manual})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/${manual}/docs SYMBOLIC)

set(helpers palmkvm_api palmkvm_device palmkvm_builder palmkvm-runner)
set_target_properties(${helpers} PROPERTIES INSTALL_RPATH $ORIGIN)
set_target_properties(palmkvm PROPERTIES INSTALL_RPATH $ORIGIN/../${PALMKVM_HOME})
install(TARGETS ${helpers} DESTINATION ${PALMKVM_HOME})
install(TARGETS palmkvm DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/kvm_compat/include/kvm DESTINATION include
        PATTERN meter.hpp EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/platform/device/meter.hpp DESTINATION include/kvm)
install(DIRECTORY ${functions}/ ${CMAKE_CURRENT_BINARY_DIR}/installed/ DESTINATION ${package}
        USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual})
install(FILES palmkvm.desktop DESTINATION share/applications)
install(FILES palmkvm.svg DESTINATION share/icons/hicolor/scalable/apps)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_PACKAGE_CONTACT "The palmkvm project")
  set(CPACK_PACKAGE_DESCRIPTION
      "Runs games written against a C++ version of Sun's KVM API for Palm OS.
It comes with games, a time-travel debugger and a kit for porting more.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.25), g++ (>= 4:12) | clang, make | ninja-build")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, clang-format")
  include(CPack)
endif()
