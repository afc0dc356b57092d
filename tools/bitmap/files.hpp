#pragma once

#include "device/bytes.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace palmkvm::bitmap {

using Path = std::filesystem::path;
using ByteSpan = std::span<const std::uint8_t>;

constexpr std::size_t fileSizeLimit = 32 << 20;

Bytes readFile(const Path& path);
void writeFile(const Path& path, ByteSpan bytes);

/// Without a byte order mark.
std::string_view asText(ByteSpan bytes);
ByteSpan asBytes(std::string_view text);

std::string lowerCase(std::string text);
/// Such as ".png", whatever its case in the path.
std::string endingOf(const Path& path);

} // namespace palmkvm::bitmap
