#include "device/raster.hpp"

#include <functional>

namespace palmkvm {
namespace {

/// For each x, the pixels of a row that lie left of it.
alignas(32) constexpr auto leftOf = [] {
    std::array<std::array<Word, Surface::stride>, screenSize + 1> masks{};
    for (int x = 0; x < screenSize; ++x) {
        masks[x + 1] = masks[x];
        masks[x + 1][x / wordBits] |= bitAt(x);
    }
    return masks;
}();

// A row's words as one vector: all of them, or for a narrow area eight, whose loads are half as
// likely to straddle two blocks of the cache. Vectors go by reference throughout, since by value
// their calling convention would depend on the instruction set.
struct Wide {
    using Row = Word __attribute__((vector_size(32)));
    using Loose = Word __attribute__((vector_size(32), aligned(2), may_alias));
    static constexpr unsigned firstWord(unsigned /*left*/) { return 0; }
};
struct Narrow {
    using Row = Word __attribute__((vector_size(16)));
    using Loose = Word __attribute__((vector_size(16), aligned(2), may_alias));
    /// The vector begins at a multiple of 64 pixels, so this much fits wherever it lies.
    static constexpr unsigned widest = 65;
    static constexpr unsigned firstWord(unsigned left) { return left / 64 * 4; }
};

#define KERNEL [[gnu::always_inline]] static inline

template <class Lanes>
struct Kernel {
    using Row = typename Lanes::Row;
    using Loose = typename Lanes::Loose;

    KERNEL const Loose& at(const Word* words) { return *reinterpret_cast<const Loose*>(words); }
    KERNEL Loose& at(Word* words) { return *reinterpret_cast<Loose*>(words); }

    template <CopyMode mode>
    KERNEL void combine(Word* to, const Row& source, const Row& mask) {
        const Row row = at(to);
        if constexpr (mode == CopyMode::overwrite) {
            at(to) = row ^ ((row ^ source) & mask);
        } else if constexpr (mode == CopyMode::bitAnd) {
            at(to) = row & ~(~source & mask);
        } else if constexpr (mode == CopyMode::andNot) {
            at(to) = row & ~(source & mask);
        } else if constexpr (mode == CopyMode::bitXor) {
            at(to) = row ^ (source & mask);
        } else if constexpr (mode == CopyMode::bitOr) {
            at(to) = row | (source & mask);
        } else {
            at(to) = (row | mask) ^ (source & mask);
        }
    }

    template <CopyMode mode, bool shifted>
    KERNEL void copyRow(Word* to, const Word* from, int shift, const Row& mask) {
        Row source = at(from);
        if constexpr (shifted) {
            source = source << shift | at(from + 1) >> (wordBits - shift);
        }
        combine<mode>(to, source, mask);
    }

    template <CopyMode mode, bool shifted>
    KERNEL void copyRows(Word* to, std::ptrdiff_t toStep, const Word* from, std::ptrdiff_t fromStep,
                         int rows, int shift, const Row& mask) {
        for (; rows > 2; rows -= 2, to += 2 * toStep, from += 2 * fromStep) {
            copyRow<mode, shifted>(to, from, shift, mask);
            copyRow<mode, shifted>(to + toStep, from + fromStep, shift, mask);
        }
        copyRow<mode, shifted>(to, from, shift, mask);
        if (rows == 2) {
            copyRow<mode, shifted>(to + toStep, from + fromStep, shift, mask);
        }
    }

    template <CopyMode mode>
    KERNEL void copy(Word* to, const Word* from, std::ptrdiff_t fromStep, int rows, unsigned left,
                     unsigned right, int offset) {
        const unsigned first = Lanes::firstWord(left);
        const Row mask = at(&leftOf[right][first]) ^ at(&leftOf[left][first]);
        to += first;
        from += static_cast<int>(first) + (offset >> 4);
        // Within one surface, rows are taken in the order that reads each before it is written.
        // That also keeps a shifted load clear of the row just stored, which would stall it.
        std::ptrdiff_t toStep = Surface::stride;
        if (fromStep == Surface::stride) {
            const std::ptrdiff_t upwards = -std::ptrdiff_t{std::less<const Word*>{}(from, to)};
            const std::ptrdiff_t toLast = (rows - 1) * Surface::stride & upwards;
            to += toLast;
            from += toLast;
            toStep = fromStep = (toStep ^ upwards) - upwards;
        }
        if (const int shift = offset & (wordBits - 1); shift != 0) {
            copyRows<mode, true>(to, toStep, from, fromStep, rows, shift, mask);
        } else {
            copyRows<mode, false>(to, toStep, from, fromStep, rows, 0, mask);
        }
    }

    KERNEL void fill(Word* to, int rows, unsigned left, unsigned right, Word firstRow,
                     Word secondRow, Word covers) {
        const unsigned first = Lanes::firstWord(left);
        const Row mask = at(&leftOf[right][first]) ^ at(&leftOf[left][first]);
        const Row covered = mask & covers;
        const Row even = mask & firstRow;
        const Row odd = mask & secondRow;
        for (to += first; rows >= 2; rows -= 2, to += 2 * Surface::stride) {
            at(to) = (at(to) & ~covered) ^ even;
            at(to + Surface::stride) = (at(to + Surface::stride) & ~covered) ^ odd;
        }
        if (rows != 0) {
            at(to) = (at(to) & ~covered) ^ even;
        }
    }
};

template <CopyMode mode>
KERNEL void copyArea(Word* to, const Word* from, std::ptrdiff_t stride, int rows, unsigned edges,
                     int offset) {
    const unsigned left = edges & 0xFF;
    const unsigned right = edges >> 8;
    if (right - left <= Narrow::widest) {
        Kernel<Narrow>::copy<mode>(to, from, stride, rows, left, right, offset);
    } else {
        Kernel<Wide>::copy<mode>(to, from, stride, rows, left, right, offset);
    }
}

KERNEL void fillArea(Word* to, int rows, unsigned edges, Word first, Word second, Word covers) {
    const unsigned left = edges & 0xFF;
    const unsigned right = edges >> 8;
    if (right - left <= Narrow::widest) {
        Kernel<Narrow>::fill(to, rows, left, right, first, second, covers);
    } else {
        Kernel<Wide>::fill(to, rows, left, right, first, second, covers);
    }
}

// The kernel is inlined into each of these, and so compiled for its instruction set.

/// What every processor of the architecture has: SSE2 or NEON.
struct Baseline {
    template <auto kernel, class... Args>
    static void run(Args... args) {
        kernel(args...);
    }
};

#ifdef __x86_64__
struct Avx2 {
    template <auto kernel, class... Args>
    [[gnu::target("avx2")]] static void run(Args... args) {
        kernel(args...);
    }
};
#endif

template <class Set>
constexpr Raster variant(std::string_view name) {
    using enum CopyMode;
    return {name,
            {Set::template run<copyArea<overwrite>>, Set::template run<copyArea<bitAnd>>,
             Set::template run<copyArea<andNot>>, Set::template run<copyArea<bitXor>>,
             Set::template run<copyArea<bitOr>>, Set::template run<copyArea<bitNot>>},
            Set::template run<fillArea>};
}

} // namespace

std::span<const Raster> rasterVariants() {
#ifdef __x86_64__
    static constexpr std::array all{variant<Avx2>("avx2"), variant<Baseline>("sse2")};
    return std::span<const Raster>(all).subspan(__builtin_cpu_supports("avx2") ? 0 : 1);
#else
    static constexpr std::array all{variant<Baseline>("baseline")};
    return all;
#endif
}

} // namespace palmkvm
