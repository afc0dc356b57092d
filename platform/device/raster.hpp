#pragma once

// The two operations that all drawing comes down to, each a row at a time. Callers clip.

#include "device/surface.hpp"

#include <span>
#include <string_view>

namespace palmkvm {

/// In the order of the API's copy modes.
enum class CopyMode { overwrite, bitAnd, andNot, bitXor, bitOr, bitNot };
constexpr int copyModeCount = 6;

/// Rows of words to copy from. The kernel reads whole vectors, so `slack` words before the first
/// row and after the last must be memory that the owner holds.
struct Source {
    static constexpr int slack = 16;
    const Word* words;
    int stride;
};

/// What a fill leaves: a pattern anchored to the window, written over the pixels or XORed in.
struct Ink {
    Word evenRows;
    Word oddRows;
    Word covers = 0xFFFF;
};

namespace ink {
constexpr Ink black{0xFFFF, 0xFFFF};
constexpr Ink white{0, 0};
constexpr Ink invert{0xFFFF, 0xFFFF, 0};
constexpr Ink grayFill{0xAAAA, 0x3333};
constexpr Ink grayStroke{0xAAAA, 0x5555};
} // namespace ink

/// The kernel, compiled for one instruction set. `area` is not empty and lies within the surface.
struct Raster {
    /// `from` is the source pixel that lands on the area's origin. The source may be the surface
    /// itself: an overlapping copy acts as if it were read first.
    using Copy = void (*)(Surface&, Rect area, const Word* source, int stride, int fromX);
    using Fill = void (*)(Surface&, Rect area, Ink);

    std::string_view name;
    std::array<Copy, copyModeCount> copiers;
    Fill fill;

    void copy(Surface& to, Rect area, Source source, Point from, CopyMode mode) const {
        copiers[static_cast<std::size_t>(mode)](to, area, source.words + from.y * source.stride,
                                                source.stride, from.x);
    }
};

/// The variants that this processor can run, the fastest first.
std::span<const Raster> rasterVariants();

} // namespace palmkvm
