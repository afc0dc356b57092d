#include "device/raster.hpp"

namespace palmkvm {
namespace {

constexpr int rowBytes = Surface::stride * sizeof(Word);

/// For each x, the pixels of a row that lie left of it.
alignas(32) constexpr auto leftOf = [] {
    std::array<std::array<Word, Surface::stride>, screenSize + 1> masks{};
    for (int x = 0; x < screenSize; ++x) {
        masks[x + 1] = masks[x];
        masks[x + 1][x / wordBits] |= bitAt(x);
    }
    return masks;
}();

// Vectors go by reference throughout, since by value their calling convention would depend on the
// instruction set.
struct Wide {
    using Row = Word __attribute__((vector_size(32)));
    static constexpr std::size_t firstWord(unsigned /*left*/) { return 0; }
};
struct Narrow {
    using Row = Word __attribute__((vector_size(16)));
    static constexpr std::size_t firstWord(unsigned left) { return left / 64 * 4; }
};

#define KERNEL [[gnu::always_inline]] static inline

template <class Lanes>
struct Kernel {
    using Row = typename Lanes::Row;
    /// A row at any word's address.
    struct [[gnu::packed, gnu::may_alias]] Loose {
        Row row;
    };

    KERNEL const Loose& at(const Word* words) { return *reinterpret_cast<const Loose*>(words); }
    KERNEL Loose& at(Word* words) { return *reinterpret_cast<Loose*>(words); }

    template <CopyMode mode>
    KERNEL void combine(Word* to, const Row& source, const Row& mask) {
        const Row row = at(to).row;
        if constexpr (mode == CopyMode::overwrite) {
            at(to).row = (row & ~mask) | (source & mask);
        } else if constexpr (mode == CopyMode::bitAnd) {
            at(to).row = row & ~(~source & mask);
        } else if constexpr (mode == CopyMode::andNot) {
            at(to).row = row & ~(source & mask);
        } else if constexpr (mode == CopyMode::bitXor) {
            at(to).row = row ^ (source & mask);
        } else if constexpr (mode == CopyMode::bitOr) {
            at(to).row = row | (source & mask);
        } else {
            at(to).row = (row | mask) ^ (source & mask);
        }
    }

    template <CopyMode mode, bool shifted>
    KERNEL void copyRow(Word* to, const Word* from, int shift, const Row& mask) {
        Row source = at(from).row;
        if constexpr (shifted) {
            source = source << shift | at(from + 1).row >> (wordBits - shift);
        }
        combine<mode>(to, source, mask);
    }

    template <CopyMode mode, bool shifted>
    KERNEL void copyRows(Word* to, std::ptrdiff_t toStep, const Word* from, std::ptrdiff_t fromStep,
                         int rows, int shift, const Row& mask) {
        const auto next = [&]() __attribute__((always_inline)) {
            copyRow<mode, shifted>(to, from, shift, mask);
            to += toStep;
            from += fromStep;
        };
        if (rows % 2 != 0) {
            next();
        }
        for (; rows > 1; rows -= 2) {
            next();
            next();
        }
    }

    template <CopyMode mode>
    KERNEL void copy(Word* to, const Word* from, int left, int right, int rows,
                     Raster::Copying how) {
        const std::size_t first = Lanes::firstWord(left);
        const Row mask = at(&leftOf[right][first]).row ^ at(&leftOf[left][first]).row;
        to += first;
        from += first;
        from += how.offset >> 4;
        // Where the two overlap, rows are taken in the order that reads each before it is written.
        // That also keeps a shifted load clear of the row just stored, which would stall it.
        std::ptrdiff_t toStep = Surface::stride;
        std::ptrdiff_t fromStep = how.fromStride;
        const auto apart =
            reinterpret_cast<std::intptr_t>(from) - reinterpret_cast<std::intptr_t>(to);
        const std::intptr_t reach = rows * rowBytes;
        if (static_cast<std::uintptr_t>(apart + reach) < static_cast<std::uintptr_t>(2 * reach) &&
            fromStep == toStep) [[unlikely]] {
            const std::ptrdiff_t upwards = apart >> (8 * sizeof apart - 1); // all ones or none
            const std::ptrdiff_t toLast = (rows - 1) * Surface::stride & upwards;
            to += toLast;
            from += toLast;
            toStep = fromStep = (toStep ^ upwards) - upwards;
        }
        if (const int shift = how.offset & (wordBits - 1); shift != 0) {
            copyRows<mode, true>(to, toStep, from, fromStep, rows, shift, mask);
        } else {
            copyRows<mode, false>(to, toStep, from, fromStep, rows, 0, mask);
        }
    }

    KERNEL void fill(Surface& surface, int left, int top, int right, int bottom, const Ink& ink) {
        const std::size_t first = Lanes::firstWord(left);
        const Row mask = at(&leftOf[right][first]).row ^ at(&leftOf[left][first]).row;
        const Row covered = mask & ink.covers;
        const Row upper = mask & ink.rows[top & 1];
        const Row lower = mask & ink.rows[~top & 1];
        Word* to = surface.row(top) + first;
        int rows = bottom - top;
        for (; rows > 1; rows -= 2, to += 2 * Surface::stride) {
            at(to).row = (at(to).row & ~covered) ^ upper;
            at(to + Surface::stride).row = (at(to + Surface::stride).row & ~covered) ^ lower;
        }
        if (rows != 0) {
            at(to).row = (at(to).row & ~covered) ^ upper;
        }
    }
};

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

template <class Set, CopyMode mode>
constexpr Raster::ByWidth<Raster::Copy> copiers{Set::template run<Kernel<Narrow>::copy<mode>>,
                                                Set::template run<Kernel<Wide>::copy<mode>>};

template <class Set>
constexpr Raster variant(std::string_view name) {
    using enum CopyMode;
    return {name,
            {copiers<Set, overwrite>, copiers<Set, bitAnd>, copiers<Set, andNot>,
             copiers<Set, bitXor>, copiers<Set, bitOr>, copiers<Set, bitNot>},
            {Set::template run<Kernel<Narrow>::fill>, Set::template run<Kernel<Wide>::fill>}};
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
