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
    std::array<Word, 2> rows; ///< Even, then odd.
    Word covers = 0xFFFF;
};

namespace ink {
inline constexpr Ink black{{0xFFFF, 0xFFFF}};
inline constexpr Ink white{{0, 0}};
inline constexpr Ink invert{{0xFFFF, 0xFFFF}, 0};
inline constexpr Ink grayFill{{0xAAAA, 0x3333}};
inline constexpr Ink grayStroke{{0xAAAA, 0x5555}};
} // namespace ink

/// The kernel, compiled for one instruction set. An area is not empty and lies within the surface.
struct Raster {
    /// A row is one vector of all its words or, for a narrow area, of the eight from a multiple of
    /// 64 pixels, whose loads are half as likely to straddle two blocks of the cache.
    static constexpr int widestNarrow = 65;

    // Each form of the kernel is a function of its own, with all its arguments in registers.
    struct Copying {
        std::int32_t fromStride;
        std::int32_t offset;
    };
    using Copy = void (*)(Word* toRow, const Word* fromRow, int left, int right, int rows, Copying);
    using Fill = void (*)(Surface&, int left, int top, int right, int bottom, const Ink&);
    template <class Form>
    using ByWidth = std::array<Form, 2>; ///< Narrow, then wide.

    std::string_view name;
    std::array<ByWidth<Copy>, copyModeCount> copier;
    ByWidth<Fill> filler;

    /// Each pixel comes from `offset` away in the source. That may be the surface itself: an
    /// overlapping copy acts as if it were read first.
    void copy(Surface& to, Rect area, Source source, Point offset, CopyMode mode) const {
        copier[static_cast<std::size_t>(mode)][area.width() > widestNarrow](
            to.row(area.top), source.words + (area.top + offset.y) * source.stride, area.left,
            area.right, area.height(), {source.stride, offset.x});
    }
    void fill(Surface& to, Rect area, const Ink& ink) const {
        filler[area.width() > widestNarrow](to, area.left, area.top, area.right, area.bottom, ink);
    }
};

/// The variants that this processor can run, the fastest first.
std::span<const Raster> rasterVariants();

} // namespace palmkvm
