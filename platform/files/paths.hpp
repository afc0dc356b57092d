#pragma once

#include <filesystem>

namespace palmkvm {

/// The folder of palmkvm's libraries, helper programs and games, wherever it was built or
/// installed.
std::filesystem::path homeFolder();

/// palmkvm's own folder under an XDG base folder, as in `userFolder("XDG_CACHE_HOME", ".cache")`.
/// It may not exist yet.
std::filesystem::path userFolder(const char* xdgVariable, const char* inHome);

} // namespace palmkvm
