# The emulated Palm itself. It knows neither SDL nor the host's clock.
find_package(Boost REQUIRED CONFIG COMPONENTS context)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_path(UTFCPP_INCLUDE_DIR utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_device SHARED ${sources})
target_include_directories(palmkvm_device PUBLIC ..)
target_include_directories(palmkvm_device SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(palmkvm_device PUBLIC fmt::fmt PRIVATE Boost::context PkgConfig::xxhash)
palmkvm_home_library(palmkvm_device)
# Text and borders are drawn twice as fast as at -O2.
set_source_files_properties(canvas.cpp PROPERTIES COMPILE_OPTIONS $<${PALMKVM_OPTIMISED}:-O3>)
# The kernel passes vectors by value, but only to code that is always inlined.
target_compile_options(palmkvm_device PRIVATE -Wno-psabi)
