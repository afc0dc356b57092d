#pragma once

// What it takes to run another program, such as a compiler, on files of our own.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace palmkvm::originals {

/// Searches PATH.
std::optional<std::filesystem::path> findCommand(std::string_view name);

struct ProcessResult {
    int status = 0;     ///< 128 and the signal's number, if one ended it.
    std::string output; ///< Standard output and standard error together.
};

/// No shell is involved. The first argument is the command, as a path or a name on PATH.
ProcessResult runProcess(std::vector<std::string> arguments);

/// Removed, with all that is in it, when its owner goes.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Makes the folders on the way, and returns the file's whole path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view contents) const;

private:
    std::filesystem::path path_;
};

} // namespace palmkvm::originals
