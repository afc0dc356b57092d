#pragma once

// Files, read within a limit and written all or not at all. Unless it says otherwise, each of these
// throws std::runtime_error, naming the file and the cause.

#include "device/bytes.hpp"
#include "files/descriptor.hpp"

#include <filesystem>
#include <iosfwd>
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

/// For a file that is written as it grows: throws if the last thing done to `stream` has failed.
void requireWritten(const std::ios& stream, const std::filesystem::path& path);

// These two throw std::system_error, and leave the naming to the caller.

/// A file or folder. `flags` are those of open(2).
Descriptor openFile(const std::filesystem::path& path, int flags);
/// Keeps out others who ask, until the file is closed. Gives up on one that does not let go.
void lockFile(const Descriptor& file);

} // namespace palmkvm
