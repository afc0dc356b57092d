#pragma once

// Whole files, read within a limit and written all or not at all. Both throw
// std::runtime_error, naming the file and the cause.

#include "device/bytes.hpp"

#include <filesystem>
#include <span>
#include <string_view>

namespace palmkvm {

/// Refuses a file of more than `limit` bytes without reading it. A pipe may be read too.
Bytes readFile(const std::filesystem::path& path, std::size_t limit);

/// Killed at any moment, this leaves the old file or the new one; once it returns, the new one is
/// on the disk. A link is followed, permissions are kept, and a device or pipe is simply written.
/// The folder must exist.
void writeAtomically(const std::filesystem::path& path, std::span<const std::uint8_t> contents);
void writeAtomically(const std::filesystem::path& path, std::string_view contents);

/// An open file or folder. Its errors are std::system_error, and leave the naming to the caller.
class OpenFile {
public:
    /// `flags` are those of open(2).
    OpenFile(const std::filesystem::path& path, int flags);
    ~OpenFile();
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    int descriptor() const { return descriptor_; }
    /// Keeps out others who ask, until this is closed. Gives up on one that does not let go.
    void lock() const;

private:
    int descriptor_;
};

} // namespace palmkvm
