#pragma once

#include "bitmap/picture.hpp"
#include "files/files.hpp"

#include <string>

namespace palmkvm::bitmap {

using Path = std::filesystem::path;

/// C++ headers; and those, C++ sources and Java.
bool isHeader(const Path& path);
bool isSource(const Path& path);

/// Either holds the largest picture.
constexpr std::size_t textSizeLimit = 20 << 20, fileSizeLimit = 80 << 20;

/// Within the limit that its name suggests.
Bytes readInput(const Path& path);

/// Without a byte order mark.
std::string_view asText(ByteSpan bytes);
/// Throws past the limit for text, which a file with another name has not been held to.
std::string_view asLimitedText(ByteSpan bytes);
ByteSpan asBytes(std::string_view text);
inline Bytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

/// Such as ".png", whatever its case in the path.
std::string endingOf(const Path& path);

} // namespace palmkvm::bitmap
