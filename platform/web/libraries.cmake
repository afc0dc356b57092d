# The libraries that the page's C++ uses are all used as headers alone, so the system's serve. They are
# linked into a folder of their own, which keeps the system's C library out of sight.
set(headers ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${headers})
foreach(name boost cereal fmt nlohmann utf8 utf8.h xxhash.h)
  find_file(header_${name} ${name} PATHS /usr/local/include /usr/include PATH_SUFFIXES utf8cpp
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${header_${name}} ${headers}/${name} SYMBOLIC)
endforeach()
# With no floating point and no locale, fmt is half the size.
add_library(palmkvm_libraries INTERFACE)
target_include_directories(palmkvm_libraries SYSTEM INTERFACE ${headers})
target_compile_definitions(palmkvm_libraries INTERFACE FMT_HEADER_ONLY XXH_INLINE_ALL
                           FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0 FMT_USE_LONG_DOUBLE=0
                           "FMT_STATIC_THOUSANDS_SEPARATOR=','")
# xxHash would find Emscripten's arm_neon.h, which Debian ships without the files that it includes.
target_compile_options(palmkvm_libraries INTERFACE "-DXXH_HAS_INCLUDE(header)=0")
