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
    std::ptrdiff_t stride;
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

/// The kernel, compiled for one instruction set. An area is not empty and lies within the surface.
struct Raster {
    // The kernels take their arguments as they need them, and in registers.
    using Copy = void (*)(Word* toRow, const Word* fromRow, std::ptrdiff_t fromStride, int rows,
                          unsigned edges, int offset);
    using Fill = void (*)(Word* toRow, int rows, unsigned edges, Word first, Word second,
                          Word covers);

    std::string_view name;
    std::array<Copy, copyModeCount> copier;
    Fill filler;

    /// Each pixel comes from `offset` away in the source. That may be the surface itself: an
    /// overlapping copy acts as if it were read first.
    void copy(Surface& to, Rect area, Source source, Point offset, CopyMode mode) const {
        copier[static_cast<std::size_t>(mode)](
            to.row(area.top), source.words + (area.top + offset.y) * source.stride, source.stride,
            area.height(), edgesOf(area), offset.x);
    }
    void fill(Surface& to, Rect area, Ink ink) const {
        const auto swap = static_cast<Word>((ink.evenRows ^ ink.oddRows) & -(area.top & 1));
        filler(to.row(area.top), area.height(), edgesOf(area), ink.evenRows ^ swap,
               ink.oddRows ^ swap, ink.covers);
    }

    static constexpr unsigned edgesOf(Rect area) { return area.left | area.right << 8; }
};

/// The variants that this processor can run, the fastest first.
std::span<const Raster> rasterVariants();

} // namespace palmkvm
