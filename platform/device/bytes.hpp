#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace palmkvm {

using Bytes = std::vector<std::uint8_t>;

/// The same bytes, to be read as text.
inline std::string_view charsOf(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace palmkvm
