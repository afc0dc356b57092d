#pragma once

#include "files/files.hpp"

#include <string>

namespace palmkvm::bitmap {

using Path = std::filesystem::path;
using ByteSpan = std::span<const std::uint8_t>;

/// C++ headers; and those, C++ sources and Java.
bool isHeader(const Path& path);
bool isSource(const Path& path);

/// Within the limit for its kind: 20 MB of text, or 80 MB. Either holds the largest picture.
Bytes readInput(const Path& path);

/// Without a byte order mark.
std::string_view asText(ByteSpan bytes);
ByteSpan asBytes(std::string_view text);

/// Such as ".png", whatever its case in the path.
std::string endingOf(const Path& path);

} // namespace palmkvm::bitmap
