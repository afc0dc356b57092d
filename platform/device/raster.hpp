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

/// A coordinate or a length, as wide as a register.
using Pixels = std::ptrdiff_t;

/// The kernel, compiled for one instruction set. An area is not empty and lies within the surface.
struct Raster {
    /// An operation has a form for each number of columns that a width can reach, and for each
    /// class of height. So the choice goes by size alone: it stays the same, and the processor
    /// foresees it, wherever a sprite moves.
    static constexpr int widestReach = Surface::columns + 1;
    static constexpr int tallestSprite = 32;
    static constexpr std::array heightLimits{8, 16, tallestSprite, screenSize};
    template <class Form>
    using ByHeight = std::array<Form, heightLimits.size()>;
    template <class Form>
    using BySize = std::array<ByHeight<Form>, widestReach>;

    // Built games call Copy and Fill directly: see kvm/shortcut.hpp. A row is given by its first
    // word.
    using Copy = void (*)(Pixels fromX, const Word* fromRow, Pixels width, Pixels height, Pixels x,
                          Word* row);
    using Paste = void (*)(Pixels fromX, const Word* fromRow, Pixels width, Pixels height, Pixels x,
                           Word* row, Pixels fromStride);
    using Fill = void (*)(Pixels x, Pixels y, Pixels width, Pixels height, Word* firstRow);

    std::string_view name;
    std::array<BySize<Copy>, copyModeCount> copiers;
    BySize<Paste> pasters;
    std::array<BySize<Fill>, inkCount> fillers;

    static std::uint8_t heightClass(int height) {
        static constexpr auto classes = [] {
            std::array<std::uint8_t, screenSize + 1> table{};
            for (int rows = 1; rows <= screenSize; ++rows) {
                table[rows] = static_cast<std::uint8_t>(
                    std::ranges::lower_bound(heightLimits, rows) - heightLimits.begin());
            }
            return table;
        }();
        return classes[height];
    }
    const ByHeight<Copy>& copiesOf(int width, CopyMode mode) const {
        return copiers[static_cast<std::size_t>(mode)][furtherColumns(width)];
    }
    const ByHeight<Fill>& fillsOf(int width, Ink ink) const {
        return fillers[static_cast<std::size_t>(ink)][furtherColumns(width)];
    }

    /// The source may be the surface itself: an overlapping copy acts as if it were read first.
    void copy(const Surface& source, Point from, Surface& to, Rect area, CopyMode mode) const {
        copiesOf(area.width(), mode)[heightClass(area.height())](from.x, &source.word(0, from.y),
                                                                 area.width(), area.height(),
                                                                 area.left, &to.word(0, area.top));
    }
    void paste(BitmapRows source, Point from, Surface& to, Rect area) const {
        // A tall one takes long enough to go by the columns that it does touch.
        const int start = area.height() > tallestSprite ? area.left & (wordBits - 1) : wordBits - 1;
        pasters[furtherColumns(area.width(), start)][heightClass(area.height())](
            from.x, source.words + from.y * source.stride, area.width(), area.height(), area.left,
            &to.word(0, area.top), source.stride);
    }
    void fill(Surface& to, Rect area, Ink ink) const {
        fillsOf(area.width(), ink)[heightClass(area.height())](area.left, area.top, area.width(),
                                                               area.height(), &to.word(0, 0));
    }

private:
    /// How many columns past its first an area reaches, if it starts this far into that one.
    static unsigned furtherColumns(unsigned width, unsigned start = wordBits - 1) {
        return (start + width - 1) / wordBits;
    }
};

/// The variants that this processor can run, the fastest first.
std::span<const Raster> rasterVariants();

} // namespace palmkvm
