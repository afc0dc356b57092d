#pragma once

#include <filesystem>
#include <string>

namespace palmkvm {

/// Writes a small working game into a folder, which is made if need be, and returns the game's
/// name, which follows the folder's. Throws, with nothing written, if any of its files exists.
std::string writeNewGame(const std::filesystem::path& folder);

} // namespace palmkvm
