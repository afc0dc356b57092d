#pragma once

#include <filesystem>

namespace palmkvm {

/// The folder of palmkvm's libraries, helper programs and games, wherever it was built or
/// installed.
std::filesystem::path homeFolder();

} // namespace palmkvm
