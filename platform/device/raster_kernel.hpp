#pragma once

// The raster operations, for vectors of either length. A vector holds a band: some rows of one
// column of words. Masks hide the pixels of a band that lie outside the area.

#include "device/band.hpp"
#include "device/raster.hpp"

namespace palmkvm {

template <class Band>
class RasterKernel {
public:
    template <Ink ink>
    PALMKVM_INLINED static void fill(Surface& to, Rect area) {
        constexpr InkRecipe recipe = recipeFor(ink);
        constexpr Word even = recipe.rows[0], odd = recipe.rows[1];
        const Band pattern =
            repeated<Band>(area.top % 2 == 0 ? pairOf(even, odd) : pairOf(odd, even));
        const Target target(to, area);
        for (Index n = 0; n < target.columns; ++n) {
            target.template writeColumn<recipe.mode>(
                n, false, [&](Index) PALMKVM_INLINED { return pattern; });
        }
    }

    template <CopyMode mode>
    PALMKVM_INLINED static void copy(const Surface& source, Point from, Surface& to, Rect area) {
        const Target target(to, area);
        const Shifter shift(from.x, area.left);
        const Word* const first = &source.word(shift.firstColumn, from.y);
        // Where the two overlap, each band must be read before it is written.
        const bool leftwards = &source == &to && from.x < area.left;
        const bool upwards = &source == &to && from.y < area.top;
        for (Index i = 0; i < target.columns; ++i) {
            const Index n = leftwards ? target.columns - 1 - i : i;
            const Word* const words = first + n * Surface::stride;
            target.template writeColumn<mode>(n, upwards, [&](Index y) PALMKVM_INLINED {
                return shift(load<Band>(words + y), load<Band>(words + Surface::stride + y));
            });
        }
    }

    /// A Bitmap is stored by rows, so each band of it must be turned into columns.
    PALMKVM_INLINED static void paste(BitmapRows source, Point from, Surface& to, Rect area) {
        const Target target(to, area);
        const Shifter shift(from.x, area.left);
        const Index stride = source.stride;
        const Word* const first = source.words + from.y * stride + shift.firstColumn;
        for (Index y = 0; y < target.height; y += bandRows) {
            std::array<std::array<Band, 8>, 2> columns;
            for (Index n = 0; n <= target.columns; n += 8) {
                columns[n / 8] = gather(first + y * stride + n, stride, target.height - y);
            }
            const Band rows = firstRows(target.height - y);
            for (Index n = 0; n < target.columns; ++n) {
                target.template write<CopyMode::overwrite>(
                    n, y, shift(columns[n / 8][n % 8], columns[(n + 1) / 8][(n + 1) % 8]),
                    target.mask(n) & rows);
            }
        }
    }

private:
    using Index = std::ptrdiff_t;
    static constexpr Index bandRows = rowsIn<Band>;

    /// The columns that an operation writes.
    struct Target {
        PALMKVM_INLINED Target(Surface& surface, Rect area)
            : first(&surface.word(area.left >> 4, area.top)), left(area.left & (wordBits - 1)),
              right(left + area.width()), columns((right + wordBits - 1) >> 4),
              height(area.height()) {}

        /// The pixels of column n that lie in the area.
        PALMKVM_INLINED Band mask(Index n) const {
            return leftmost(right - n * wordBits) & ~leftmost(left - n * wordBits);
        }

        template <CopyMode mode>
        PALMKVM_INLINED void write(Index n, Index y, Band source, Band pixels) const {
            Word* const words = first + n * Surface::stride + y;
            store(words, combined(mode, load<Band>(words), source, pixels));
        }

        /// Combines `read(y)` into each band of column n.
        template <CopyMode mode, class Read>
        PALMKVM_INLINED void writeColumn(Index n, bool upwards, Read read) const {
            const Band pixels = mask(n);
            const Index last = (height - 1) & -bandRows;
            const Band lastSource = read(last);
            const Index step = upwards ? -bandRows : bandRows;
            for (Index left_ = last, y = upwards ? last - bandRows : 0; left_ > 0;
                 left_ -= bandRows, y += step) {
                write<mode>(n, y, read(y), pixels);
            }
            write<mode>(n, last, lastSource, pixels & firstRows(height - last));
        }

        Word* first;
        Index left; ///< In pixels, from the first column's edge.
        Index right;
        Index columns;
        Index height;
    };

    /// Brings a source's columns into line with a target's. It shifts left by multiplying, which
    /// can shift by all 16, and so spares aligned copies a case of their own.
    struct Shifter {
        PALMKVM_INLINED Shifter(int fromX, int x)
            : right((x - fromX) & (wordBits - 1)),
              firstColumn((fromX - (x & (wordBits - 1)) - 1) >> 4),
              factor(Band{} + static_cast<Word>(0x10000 >> right)) {}

        PALMKVM_INLINED Band operator()(Band before, Band column) const {
            return before * factor | column >> right;
        }

        int right;
        /// The target's column n is made of the source's `firstColumn + n` and the next.
        int firstColumn;
        Band factor;
    };

    /// A band with its first `count` rows set.
    PALMKVM_INLINED static Band firstRows(Index count) {
        static constexpr auto table = [] {
            std::array<Word, screenSize + bandRows> words{};
            std::fill_n(words.begin(), screenSize, 0xFFFF);
            return words;
        }();
        return load<Band>(table.data() + screenSize - count);
    }

    /// A band with the leftmost `count` pixels of each row set: none up to 0, and all from 16 on.
    PALMKVM_INLINED static Band leftmost(Index count) {
        constexpr int limit = screenSize + wordBits;
        static constexpr auto table = [] {
            std::array<WordPair, 2 * limit> pairs{};
            for (int n = -limit; n < limit; ++n) {
                const auto word = static_cast<Word>(~(0xFFFF >> std::clamp(n, 0, wordBits)));
                pairs[limit + n] = pairOf(word, word);
            }
            return pairs;
        }();
        return repeated<Band>(table[limit + count]);
    }

    /// Eight columns of a band of a Bitmap. Rows past `height` repeat the last: they may not exist.
    PALMKVM_INLINED static std::array<Band, 8> gather(const Word* words, Index stride,
                                                      Index height) {
        const auto row = [&](Index y) PALMKVM_INLINED {
            return load<Band8>(words + std::min(y, height - 1) * stride);
        };
        std::array<Band, 8> squares;
        unrolled<8>([&](int y) PALMKVM_INLINED {
            if constexpr (bandRows == 8) {
                squares[y] = row(y);
            } else {
                squares[y] = joined(row(y), row(y + 8));
            }
        });
        return transposed(squares);
    }
};

} // namespace palmkvm
