#pragma once

// The raster operations, for vectors of either length. A vector holds a band: some rows of one
// column of words. Each operation goes through its area a band at a time, taking all its columns at
// once, and masks hide the pixels that lie outside.

#include "device/band.hpp"
#include "device/raster.hpp"

#include <functional>

namespace palmkvm {

struct RasterTables {
    /// A band that is read from `screenSize - n` on has its first n rows set.
    std::array<Word, screenSize + rowsIn<Band16>> rows{};
    /// At n, a word's leftmost n pixels.
    std::array<WordPair, wordBits + 1> leftmost{};
    /// At n, the factor that shifts a word left by 16 - n.
    std::array<WordPair, wordBits> factors{};

    constexpr RasterTables() {
        const auto twice = [](int word) {
            return pairOf(static_cast<Word>(word), static_cast<Word>(word));
        };
        std::fill_n(rows.begin(), screenSize, 0xFFFF);
        for (int n = 0; n < wordBits; ++n) {
            leftmost[n + 1] = twice(~(0x7FFF >> n));
            factors[n] = twice(0x10000 >> n);
        }
    }
};
constexpr RasterTables rasterTables;

/// The operations on an area that touches that many columns.
template <class Band, int columns>
class RasterKernel {
    using Pixels = Raster::Pixels;

public:
    template <Ink ink>
    PALMKVM_INLINED static void fill(Word* row, Pixels x, Pixels width, Pixels height, Pixels top) {
        constexpr InkRecipe recipe = recipeFor(ink);
        constexpr Word even = recipe.rows[0], odd = recipe.rows[1];
        const Band pattern = repeated<Band>(top % 2 == 0 ? pairOf(even, odd) : pairOf(odd, even));
        const Target target(row, x, width);
        Pixels y = 0;
        do {
            target.template write<recipe.mode>(y, every(pattern), firstRows(height - y));
        } while ((y += bandRows) < height);
    }

    template <CopyMode mode>
    PALMKVM_INLINED static void copy(Word* row, Pixels x, Pixels width, Pixels height,
                                     const Word* fromRow, Pixels fromX) {
        const Target target(row, x, width);
        const Shifter shifter(fromX, x);
        const Word* const from = fromRow + shifter.firstColumn * Surface::stride;
        // Where the two overlap, the bands go in the order that reads each before it is written.
        const bool upwards = std::less{}(fromRow, row);
        Pixels y = upwards ? (height - 1) & -bandRows : 0;
        do {
            const Bands source = shifter.shifted(
                [&](int n) PALMKVM_INLINED { return load<Band>(from + n * Surface::stride + y); });
            target.template write<mode>(y, source, firstRows(height - y));
            y += upwards ? -bandRows : bandRows;
        } while (y >= 0 && y < height);
    }

    /// A Bitmap is stored by rows, so each band of it must be turned into columns. One that is a
    /// word or two wide needs no transposing for that.
    PALMKVM_INLINED static void paste(Word* row, Pixels x, Pixels width, Pixels height,
                                      const Word* fromRow, Pixels fromX, Pixels stride) {
        constexpr CopyMode mode = CopyMode::overwrite;
        const Target target(row, x, width);
        const Shifter shifter(fromX, x);
        const Word* const from = fromRow + shifter.firstColumn;
        // In the first two cases, the masks hide the columns that do not exist.
        if (columns <= 2 && stride == 1) {
            for (Pixels y = 0; y < height; y += bandRows) {
                const Band only = load<Band>(fromRow + y);
                const Bands source = shifter.shifted([&](int) PALMKVM_INLINED { return only; });
                target.template write<mode>(y, source, firstRows(height - y));
            }
        } else if (columns <= 3 && stride == 2 && shifter.firstColumn < 0) {
            for (Pixels y = 0; y < height; y += bandRows) {
                const Band upper = load<Band>(fromRow + 2 * y);
                const Band lower = load<Band>(fromRow + 2 * y + bandRows);
                const Bands source = shifter.shifted([&](int n) PALMKVM_INLINED {
                    return n % 2 != 0 ? alternate<0>(upper, lower, below<bandRows>)
                                      : alternate<1>(upper, lower, below<bandRows>);
                });
                target.template write<mode>(y, source, firstRows(height - y));
            }
        } else if (height < bandRows) {
            // The last row stands in for those after it, which may not exist.
            const Bands source = transpose(shifter, [&](Pixels y) PALMKVM_INLINED {
                return from + std::min(y, height - 1) * stride;
            });
            target.template write<mode>(0, source, firstRows(height));
        } else if (columns == Raster::widest && stride == Surface::columns && shifter.right == 0) {
            // A backdrop that fills the width of the screen has a constant stride and no shift.
            pasteTall(target, Unshifted{}, from + 1, Surface::columns, height);
        } else {
            pasteTall(target, shifter, from, stride, height);
        }
    }

private:
    static constexpr Pixels bandRows = rowsIn<Band>;
    /// The same rows of each column.
    using Bands = std::array<Band, columns>;

    /// The columns that an operation writes.
    class Target {
    public:
        PALMKVM_INLINED Target(Word* row, Pixels x, Pixels width)
            : words_(row + (x >> 4) * Surface::stride), masks_(every(~Band{})) {
            const Pixels left = x & (wordBits - 1);
            masks_[0] = ~leftmost(left);
            masks_[columns - 1] &= leftmost(left + width - (columns - 1) * wordBits);
        }

        /// Combines `source` into the lanes `rows` of the bands at `y`.
        template <CopyMode mode>
        PALMKVM_INLINED void write(Pixels y, const Bands& source, Band rows) const {
            unrolled<columns>([&](int n) PALMKVM_INLINED {
                Word* const words = words_ + n * Surface::stride + y;
                store(words, combined(mode, load<Band>(words), source[n], masks_[n] & rows));
            });
        }

    private:
        PALMKVM_INLINED static Band leftmost(Pixels count) {
            return repeated<Band>(rasterTables.leftmost[count]);
        }

        Word* words_;
        Bands masks_;
    };

    /// Brings a source's columns into line with a target's. It shifts left by multiplying, which
    /// can shift by all 16, and so spares aligned copies a case of their own.
    struct Shifter {
        PALMKVM_INLINED Shifter(Pixels fromX, Pixels x)
            : right(static_cast<int>(x - fromX) & (wordBits - 1)),
              firstColumn((fromX - (x & (wordBits - 1)) - 1) >> 4),
              factor(repeated<Band>(rasterTables.factors[right])) {}

        /// `column(n)` is the band of the source's column `firstColumn + n`.
        PALMKVM_INLINED Bands shifted(auto column) const {
            return bandsOf(
                [&](int n) PALMKVM_INLINED { return column(n) * factor | column(n + 1) >> right; });
        }

        int right;
        Pixels firstColumn;
        Band factor;
    };

    struct Unshifted {
        PALMKVM_INLINED Bands shifted(auto column) const { return bandsOf(column); }
    };

    PALMKVM_INLINED static Band firstRows(Pixels count) {
        return load<Band>(rasterTables.rows.data() + screenSize - count);
    }

    PALMKVM_INLINED static Bands bandsOf(auto column) {
        Bands bands;
        unrolled<columns>([&](int n) PALMKVM_INLINED { bands[n] = column(n); });
        return bands;
    }

    PALMKVM_INLINED static Bands every(Band band) {
        return bandsOf([&](int) PALMKVM_INLINED { return band; });
    }

    /// The last band overlaps the one before, and so reads only rows that exist.
    PALMKVM_INLINED static void pasteTall(const Target& target, const auto& shifter,
                                          const Word* from, Pixels stride, Pixels height) {
        for (Pixels next = 0; next < height; next += bandRows) {
            const Pixels top = std::min(next, height - bandRows);
            const Word* const band = from + top * stride;
            const Bands source =
                transpose(shifter, [&](Pixels y) PALMKVM_INLINED { return band + y * stride; });
            target.template write<CopyMode::overwrite>(top, source, ~Band{});
        }
    }

    /// A band of a Bitmap, whose row y begins at `row(y)`, as the target's columns.
    PALMKVM_INLINED static Bands transpose(const auto& shifter, auto row) {
        static_assert(columns < 8);
        std::array<Band, 8> squares;
        unrolled<8>([&](int y) PALMKVM_INLINED {
            if constexpr (bandRows == 8) {
                squares[y] = load<Band8>(row(y));
            } else {
                squares[y] = joined(load<Band8>(row(y)), load<Band8>(row(y + 8)));
            }
        });
        squares = transposed(squares);
        return shifter.shifted([&](int n) PALMKVM_INLINED { return squares[n]; });
    }
};

} // namespace palmkvm
