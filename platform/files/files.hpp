#pragma once

// Files, read within a limit and written all or not at all. Unless it says otherwise, each of these
// throws std::runtime_error, naming the file and the cause.

#include "device/bytes.hpp"
#include "files/descriptor.hpp"

#include <filesystem>
#include <iosfwd>
#include <optional>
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

/// Whether there is anything of that name, even a link that leads nowhere.
bool isTaken(const std::filesystem::path& path);
/// STEM-N.ENDING, for the first N from `number` on that is not taken. `number` is left at N.
std::filesystem::path numberedPath(const std::filesystem::path& stem, std::string_view ending,
                                   int& number);
/// Writes what is about to be overwritten as a new STEM-N.ENDING, unless one of those holds it
/// already, and gives that file.
std::filesystem::path keepCopy(std::span<const std::uint8_t> contents,
                               const std::filesystem::path& stem, std::string_view ending);

/// Makes an empty STEM-DATE-TIME.ENDING, and its folder, under a name that nobody else has.
std::filesystem::path claimDatedFile(const std::filesystem::path& stem, std::string_view ending);
/// The local time, by a format of strftime's.
std::string timeOfDay(const char* format);
/// The same for when a file was last written. None if there is no such file.
std::optional<std::string> timeWritten(const std::filesystem::path& path, const char* format);

/// Changes when a file is written. Empty if there is no such file.
using FileStamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
FileStamp stampOf(const std::filesystem::path& path);

// These three throw std::system_error, and leave the naming to the caller.

/// With its parents, in a way that outlasts a power cut.
void makeFolder(const std::filesystem::path& folder);
/// A file or folder. `flags` are those of open(2).
Descriptor openFile(const std::filesystem::path& path, int flags);
/// Keeps out others who ask, until the file is closed. Gives up on one that does not let go.
void lockFile(const Descriptor& file);

} // namespace palmkvm
