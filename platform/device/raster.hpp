#pragma once

// The three operations that all drawing comes down to. Callers clip.

#include "device/modes.hpp"

#include <span>
#include <string_view>

namespace palmkvm {

/// A Bitmap's rows of words. The kernel reads whole vectors, so the word before the first row and
/// `slack` words after the last must be memory that the owner holds.
struct BitmapRows {
    static constexpr int slack = 32;
    const Word* words;
    int stride;
};

/// How many columns of words an area touches. It is not empty.
constexpr int columnsIn(Rect area) {
    return ((area.right - 1) >> 4) - (area.left >> 4) + 1;
}

/// The operations, compiled for one instruction set. An area is not empty and lies within the
/// surface, and `from` is the source's pixel for its top left corner.
///
/// Each has a specialisation for every number of columns up to half a window's, which is as many as
/// fit in the processor's registers. A wider area is done in two parts.
struct Raster {
    static constexpr int widest = Surface::columns / 2;
    template <class Function>
    using ByColumns = std::array<Function, widest>;

    /// A coordinate or a length, as wide as a register.
    using Pixels = std::ptrdiff_t;
    // A row is given by its first word.
    using Copy = void (*)(Word* row, Pixels x, Pixels width, Pixels height, const Word* fromRow,
                          Pixels fromX);
    using Paste = void (*)(Word* row, Pixels x, Pixels width, Pixels height, const Word* fromRow,
                           Pixels fromX, Pixels fromStride);
    using Fill = void (*)(Word* row, Pixels x, Pixels width, Pixels height, Pixels y);

    std::string_view name;
    std::array<ByColumns<Copy>, copyModeCount> copiers;
    ByColumns<Paste> pasters;
    std::array<ByColumns<Fill>, inkCount> fillers;

    /// The source may be the surface itself: an overlapping copy acts as if it were read first.
    void copy(const Surface& source, Point from, Surface& to, Rect area, CopyMode mode) const {
        inParts(area, from.x < area.left, [&](int columns, int x, int width) {
            copiers[static_cast<std::size_t>(mode)][columns - 1](
                &to.word(0, area.top), x, width, area.height(), &source.word(0, from.y),
                from.x + x - area.left);
        });
    }
    void paste(BitmapRows source, Point from, Surface& to, Rect area) const {
        inParts(area, false, [&](int columns, int x, int width) {
            pasters[columns - 1](&to.word(0, area.top), x, width, area.height(),
                                 source.words + from.y * source.stride, from.x + x - area.left,
                                 source.stride);
        });
    }
    void fill(Surface& to, Rect area, Ink ink) const {
        inParts(area, false, [&](int columns, int x, int width) {
            fillers[static_cast<std::size_t>(ink)][columns - 1](&to.word(0, area.top), x, width,
                                                                area.height(), area.top);
        });
    }

private:
    template <class Part>
    static void inParts(Rect area, bool rightFirst, Part part) {
        const int columns = columnsIn(area);
        if (columns <= widest) [[likely]] {
            return part(columns, area.left, area.width());
        }
        const int middle = (area.left & -wordBits) + widest * wordBits;
        if (!rightFirst) {
            part(widest, area.left, middle - area.left);
        }
        part(columns - widest, middle, area.right - middle);
        if (rightFirst) {
            part(widest, area.left, middle - area.left);
        }
    }
};

/// The variants that this processor can run, the fastest first.
std::span<const Raster> rasterVariants();

} // namespace palmkvm
