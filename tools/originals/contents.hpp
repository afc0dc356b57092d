#pragma once

// The files inside a jar or a folder, and the limits on them.

#include "vm/archive.hpp"

#include <filesystem>
#include <optional>
#include <span>

namespace palmkvm::originals {

/// By their paths, with slashes.
using Files = vm::Archive::Files;
using ByteSpan = std::span<const std::uint8_t>;

constexpr std::size_t fileSizeLimit = 16 << 20;
/// With the names. What is within these two fits in a .prc that is within `fileSizeLimit`.
constexpr std::size_t unpackedSizeLimit = 15 << 20;
constexpr std::size_t fileCountLimit = 16384;

/// Counts files before they are read.
class Tally {
public:
    void add(std::string_view name, std::uint64_t size);
    bool isTooMany() const { return count_ > fileCountLimit; }
    bool withinLimits() const { return !isTooMany() && size_ <= unpackedSizeLimit; }
    void requireWithinLimits() const;

private:
    std::size_t count_ = 0, size_ = 0;
};

void requireWithinLimits(const vm::Archive& archive);

bool isZip(ByteSpan file);
bool isClassFile(ByteSpan file);
/// In any letter case. `ending` is such as ".java".
bool hasEnding(std::string_view name, std::string_view ending);
/// Of "a/b/c", these are "a/b/" and "c".
std::string_view folderOf(std::string_view path);
std::string_view leafOf(std::string_view path);

/// Like the next, it leaves out hidden files.
Files unzip(ByteSpan file);

struct Listing {
    std::vector<std::string> names; ///< Sorted. It stops short if there are too many.
    Tally tally;
};

/// The files in and below a folder, but for links that lead out of it.
Listing listFolder(const std::filesystem::path& folder);
/// Those directly in a folder below `root`, such as "a/b/". There are none in one that is missing,
/// hidden or outside the root.
std::vector<std::string> listFiles(const std::filesystem::path& root, const std::string& folder);

} // namespace palmkvm::originals
