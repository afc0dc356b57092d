#pragma once

// `palmkvm port`: a Spotlet's Java as a C++ project. docs/porting.md says what the result is like.

#include <filesystem>
#include <string>
#include <vector>

namespace palmkvm::port {

struct Request {
    /// Java files, and folders of them.
    std::vector<std::filesystem::path> sources;
    std::filesystem::path folder;
    /// Needed only where several classes have a `main`.
    std::string mainClass;
};

struct Result {
    std::string name; ///< Of the module.
    std::size_t classCount = 0;
    /// What runs the Java.
    std::filesystem::path original;
    bool isFormatted = false;
    /// Where the port may differ from its original, each with its file and line.
    std::vector<std::string> differences;
};

/// Throws std::runtime_error, with nothing written, if a file of the project exists already, or
/// with the file and line of each thing that cannot be translated.
Result writeProject(const Request& request);

} // namespace palmkvm::port
