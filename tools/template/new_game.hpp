#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace palmkvm {

/// Contents, by paths within a folder.
using NewFiles = std::map<std::string, std::string>;

/// The folder's name in lower case and underscores, which suit a file, a CMake target and a C++
/// string alike.
std::string gameNameFor(const std::filesystem::path& folder);

/// Makes the folder if need be. Throws, with nothing left behind, if any of the files exists or
/// cannot be written.
void writeNewFiles(const std::filesystem::path& folder, const NewFiles& files);

/// Writes a small working game into a folder, which is made if need be, and returns the game's
/// name, which follows the folder's. Throws, with nothing written, if any of its files exists.
std::string writeNewGame(const std::filesystem::path& folder);

} // namespace palmkvm
