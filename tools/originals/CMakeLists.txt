# Java programs in each form that they come in: .prc, jar, class files and sources.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_originals STATIC ${sources})
target_include_directories(palmkvm_originals PUBLIC ..)
target_link_libraries(palmkvm_originals PUBLIC palmkvm_vm palmkvm_files palmkvm_picture
                                        PRIVATE PkgConfig::libzip PkgConfig::xxhash)
