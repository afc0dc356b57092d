#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace palmkvm {

struct PackOptions {
    std::filesystem::path program, output;
    std::string mainClass;
    std::optional<std::string> title;
    std::optional<std::filesystem::path> icon;
    bool force = false;
};

/// Writes a Java program as one .prc. Prints its result and returns the exit status.
int packCommand(const PackOptions& options);

} // namespace palmkvm
