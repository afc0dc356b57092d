#pragma once

#include <array>
#include <cstdint>

namespace palmkvm {

constexpr int fontHeight = 11;

struct Glyph {
    int advance = 0;                              ///< The cell's width, spacing included.
    std::array<std::uint16_t, fontHeight> rows{}; ///< A row's top bit is its leftmost pixel.
};

/// Our own glyphs on the Palm's advance widths, by Windows-1252 code.
extern const std::array<Glyph, 256> font;

} // namespace palmkvm
