# `palmkvm web`, which puts a site together from the kit that tools/web builds. page/ is part of that kit.
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_library(palmkvm_site STATIC games.cpp site.cpp)
target_link_libraries(palmkvm_site PUBLIC palmkvm_loader
                                   PRIVATE palmkvm_host PkgConfig::xxhash nlohmann_json::nlohmann_json)
install(DIRECTORY ${PALMKVM_BUILD_HOME}/web DESTINATION ${PALMKVM_HOME} OPTIONAL)
