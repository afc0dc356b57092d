# The emulated Palm itself. It knows neither SDL nor the host's clock.
find_package(Boost REQUIRED CONFIG COMPONENTS context)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(palmkvm_device SHARED ${sources})
target_include_directories(palmkvm_device PUBLIC ..)
target_link_libraries(palmkvm_device PUBLIC Boost::context fmt::fmt PRIVATE PkgConfig::xxhash)
palmkvm_home_library(palmkvm_device)
# The kernel passes vectors by value, but only to code that is always inlined.
set_source_files_properties(raster.cpp surface.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
# Under UBSan, these checks would have the unrolled kernel take five minutes to compile. ASan still
# checks each of its loads and stores.
set_property(SOURCE raster.cpp APPEND PROPERTY COMPILE_OPTIONS
             -fno-sanitize=pointer-overflow,alignment,null,object-size,vptr)
# Every turn of a thread goes through these three, so they are compiled as one.
set_source_files_properties(machine.cpp scheduler.cpp controls.cpp PROPERTIES UNITY_GROUP turns)
set_target_properties(palmkvm_device PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
