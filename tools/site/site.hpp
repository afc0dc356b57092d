#pragma once

#include <filesystem>
#include <string>

namespace palmkvm::site {

struct Request {
    /// Empty for all the shipped games, on a page that also runs what the player brings.
    std::string game;
    std::string mainClass;
    std::filesystem::path folder;
    bool force = false;
};

/// Writes index.html, service_worker.js and one folder, in place of those of an earlier site. Other
/// files are left alone. Throws std::runtime_error.
void write(const Request& request);

} // namespace palmkvm::site
