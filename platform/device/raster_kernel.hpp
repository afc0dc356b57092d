#pragma once

// The raster operations, for vectors of either length. Each goes through its area a band of rows at
// a time, and takes all the columns of a band at once. A source of columns is a function from a
// column's number to its band, which costs nothing once it is inlined.

#include "device/band.hpp"
#include "device/raster.hpp"

#include <functional>

namespace palmkvm::kernel {

/// In one object, so that one register finds them all.
struct Tables {
    /// A band that is read from `screenSize - n` on has its first n rows set.
    std::array<Word, screenSize + rowsIn<Band16>> rows{};
    /// At `wordBits + n`, a word's leftmost n pixels: none for n up to 0, and all from 16 on.
    std::array<WordPair, 3 * wordBits + 1> leftmost{};
    /// At n, the factor that shifts a word left by 16 - n.
    std::array<WordPair, wordBits> factors{};

    constexpr Tables() {
        std::fill_n(rows.begin(), screenSize, 0xFFFF);
        for (int n = 0; n < std::ssize(leftmost); ++n) {
            leftmost[n] = twice(~(0xFFFF >> std::clamp(n - wordBits, 0, wordBits)));
        }
        for (int n = 0; n < wordBits; ++n) {
            factors[n] = twice(0x10000 >> n);
        }
    }

    static constexpr WordPair twice(int word) {
        return pairOf(static_cast<Word>(word), static_cast<Word>(word));
    }
};
alignas(64) constexpr Tables tables;

/// Stands for any number of bands above one.
constexpr int manyBands = 3;

/// The operations on an area that touches `reach` columns or one fewer, and that ends in its
/// band number `bands`.
template <class Band, int reach, int bands>
class Forms {
public:
    template <CopyMode mode>
    PALMKVM_INLINED static void copy(Pixels fromX, const Word* fromRow, Pixels width, Pixels height,
                                     Pixels x, Word* row) {
        const Target target(row, x, width);
        const Shifter shifter(fromX, x);
        const Word* const from = fromRow + shifter.firstColumnX * (Surface::stride / wordBits);
        const auto read = [&](Pixels y) PALMKVM_INLINED {
            return shifter.shifted(
                [&](int n) PALMKVM_INLINED { return load<Band>(from + n * Surface::stride + y); });
        };
        if constexpr (bands == 2) {
            const auto lower = read(bandRows);
            target.template write<mode>(0, read(0), ~Band{});
            target.template write<mode>(bandRows, lower, firstRows(height - bandRows));
        } else {
            // Where the two overlap, the bands go in the order that reads each before it is
            // written.
            const Pixels upwards = tall && std::less{}(fromRow, row) ? -1 : 0;
            Pixels y = (height - 1) & -bandRows & upwards;
            do {
                target.template write<mode>(y, read(y), firstRows(height - y));
                y += (bandRows ^ upwards) - upwards;
            } while (tall && y >= 0 && y < height);
        }
    }

    /// A Bitmap is stored by rows, so each band of it must be turned into columns. The ways to do
    /// that go from the quickest to the most general.
    PALMKVM_INLINED static void paste(Pixels fromX, const Word* fromRow, Pixels width,
                                      Pixels height, Pixels x, Word* row, Pixels stride) {
        constexpr CopyMode mode = CopyMode::overwrite;
        const Target target(row, x, width);
        const Shifter shifter(fromX, x);
        const Word* const from = fromRow + (shifter.firstColumnX >> 4);
        const bool backdrop = bands == manyBands && stride == Surface::columns;

        // In these two, the masks hide the columns that do not exist.
        if (reach <= 2 && stride == 1) {
            target.template writeAll<mode>(height, [&](Pixels y) PALMKVM_INLINED {
                return shifter.shifted(every(load<Band>(fromRow + y)));
            });
        } else if (reach <= 3 && stride == 2 && shifter.firstColumnX < 0) {
            target.template writeAll<mode>(height, [&](Pixels y) PALMKVM_INLINED {
                const Band upper = load<Band>(fromRow + 2 * y);
                const Band lower = load<Band>(fromRow + 2 * y + bandRows);
                return shifter.shifted([=](int n) PALMKVM_INLINED {
                    return n % 2 != 0 ? alternate<0>(upper, lower, below<bandRows>)
                                      : alternate<1>(upper, lower, below<bandRows>);
                });
            });
        } else if (backdrop && reach >= Surface::columns && shifter.right == 0) {
            target.overwriteWithin(height, [&](Pixels y) PALMKVM_INLINED {
                return columnsOf<reach>(from + 1, y, Surface::columns, height);
            });
        } else if (backdrop) { // a third quicker for its constant stride
            target.overwriteWithin(height, [&](Pixels y) PALMKVM_INLINED {
                return shifter.shifted(columnsOf<reach + 1>(from, y, Surface::columns, height));
            });
        } else {
            target.overwriteWithin(height, [&](Pixels y) PALMKVM_INLINED {
                return shifter.shifted(columnsOf<reach + 1>(from, y, stride, height));
            });
        }
    }

    template <Ink ink>
    PALMKVM_INLINED static void fill(Pixels x, Pixels top, Pixels width, Pixels height,
                                     Word* firstRow) {
        constexpr InkRecipe recipe = recipeFor(ink);
        constexpr Word even = recipe.rows[0], odd = recipe.rows[1];
        const Band pattern = repeated<Band>(top % 2 == 0 ? pairOf(even, odd) : pairOf(odd, even));
        Target(firstRow + top, x, width)
            .template writeAll<recipe.mode>(height,
                                            [&](Pixels) PALMKVM_INLINED { return every(pattern); });
    }

private:
    static constexpr bool tall = bands > 1;
    static constexpr Pixels bandRows = rowsIn<Band>;

    /// The columns that an operation writes.
    class Target {
    public:
        PALMKVM_INLINED Target(Word* row, Pixels x, Pixels width)
            : first_(row + (x & -wordBits) * (Surface::stride / wordBits)) {
            const Pixels left = x & (wordBits - 1);
            unrolled<reach>([&](auto n) PALMKVM_INLINED {
                masks_[n] = n == 0 ? ~leftmost(left) : ~Band{};
                if constexpr (n >= reach - 2) {
                    masks_[n] &= leftmost(left + width - n * wordBits);
                }
            });
        }

        /// Combines `source(n)` into the lanes `rows` of column n's band at `y`.
        template <CopyMode mode, class Source>
        PALMKVM_INLINED void write(Pixels y, Source source, Band rows) const {
            unrolled<reach>([&](int n) PALMKVM_INLINED {
                Word* const words = first_ + n * Surface::stride + y;
                store(words, combined(mode, load<Band>(words), source(n), masks_[n] & rows));
            });
        }

        /// Writes `read(y)` to each band from the top down. The last reads past the area.
        template <CopyMode mode, class Read>
        PALMKVM_INLINED void writeAll(Pixels height, Read read) const {
            const Pixels last =
                bands == manyBands ? (height - 1) & -bandRows : (bands - 1) * bandRows;
            for (Pixels y = 0; y < last; y += bandRows) {
                write<mode>(y, read(y), ~Band{});
            }
            write<mode>(last, read(last), firstRows(height - last));
        }

        /// The same, but the last band overlaps the one before, and so stays within the area.
        template <class Read>
        PALMKVM_INLINED void overwriteWithin(Pixels height, Read read) const {
            const Pixels last = tall ? height - bandRows : 0;
            for (Pixels y = 0;; y = std::min(y + bandRows, last)) {
                write<CopyMode::overwrite>(y, read(y), tall ? ~Band{} : firstRows(height));
                if (y == last) {
                    return;
                }
            }
        }

    private:
        PALMKVM_INLINED static Band leftmost(Pixels count) {
            return repeated<Band>(tables.leftmost[wordBits + count]);
        }

        Word* first_;
        std::array<Band, reach> masks_;
    };

    /// Brings a source's columns into line with a target's. It shifts left by multiplying, which
    /// can shift by all 16, and so spares aligned copies a case of their own.
    struct Shifter {
        PALMKVM_INLINED Shifter(Pixels fromX, Pixels x)
            : right((x - fromX) & (wordBits - 1)),
              firstColumnX(fromX - (x & (wordBits - 1)) + right - wordBits),
              factor(repeated<Band>(tables.factors[right])) {}

        /// Reads all that it needs at once: `column(0)`, at `firstColumnX`, to `column(reach)`.
        template <class Column>
        PALMKVM_INLINED auto shifted(Column column) const {
            std::array<Band, reach> lined;
            unrolled<reach>([&](int n) PALMKVM_INLINED {
                lined[n] = column(n) * factor | column(n + 1) >> static_cast<int>(right);
            });
            return [lined](int n) PALMKVM_INLINED { return lined[n]; };
        }

        Pixels right;
        Pixels firstColumnX;
        Band factor;
    };

    PALMKVM_INLINED static Band firstRows(Pixels count) {
        return load<Band>(tables.rows.data() + screenSize - count);
    }

    PALMKVM_INLINED static auto every(Band band) {
        return [band](int) PALMKVM_INLINED { return band; };
    }

    /// `count` columns of the band of a Bitmap's rows that begins at `y`.
    template <int count>
    PALMKVM_INLINED static auto columnsOf(const Word* words, Pixels y, Pixels stride,
                                          Pixels height) {
        std::array<std::array<Band, 8>, (count + 7) / 8> groups;
        unrolled<(count + 7) / 8>([&](int n) PALMKVM_INLINED {
            groups[n] = gather(words + y * stride + n * 8, stride, height);
        });
        return [groups](int n) PALMKVM_INLINED { return groups[n / 8][n % 8]; };
    }

    /// Eight of those columns. Rows past `height` repeat the last, for they may not exist.
    PALMKVM_INLINED static std::array<Band, 8> gather(const Word* words, Pixels stride,
                                                      Pixels height) {
        std::array<const Word*, bandRows> rows;
        Pixels at = 0;
        unrolled<bandRows>([&](int y) PALMKVM_INLINED {
            rows[y] = words + at;
            at = tall ? at + stride : std::min(at + stride, (height - 1) * stride);
        });
        std::array<Band, 8> squares;
        unrolled<8>([&](int y) PALMKVM_INLINED {
            if constexpr (bandRows == 8) {
                squares[y] = load<Band8>(rows[y]);
            } else {
                squares[y] = joined(load<Band8>(rows[y]), load<Band8>(rows[y + 8]));
            }
        });
        return transposed(squares);
    }
};

} // namespace palmkvm::kernel
