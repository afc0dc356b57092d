#pragma once

#include <cstdint>

namespace palmkvm {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

/// From 0 for black to 255 for white.
constexpr int brightness(Color color) {
    return (299 * color.red + 587 * color.green + 114 * color.blue + 500) / 1000;
}

} // namespace palmkvm
