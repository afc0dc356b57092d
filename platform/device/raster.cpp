#include "device/raster.hpp"

#include <cstring>
#include <functional>

namespace palmkvm {
namespace {

using Row = Word __attribute__((vector_size(32)));
using LooseRow = Word __attribute__((vector_size(32), aligned(2), may_alias));
static_assert(sizeof(Row) == Surface::stride * sizeof(Word));

/// For each x, the pixels of a row that lie left of it.
alignas(Row) constexpr auto leftOf = [] {
    std::array<std::array<Word, Surface::stride>, screenSize + 1> masks{};
    for (int x = 0; x < screenSize; ++x) {
        masks[x + 1] = masks[x];
        masks[x + 1][x / wordBits] |= bitAt(x);
    }
    return masks;
}();

// Vectors go by reference throughout: by value, their calling convention would depend on the
// instruction set.
[[gnu::always_inline]] inline void load(Row& row, const Word* words) {
    row = *reinterpret_cast<const LooseRow*>(words);
}

[[gnu::always_inline]] inline void store(Word* words, const Row& row) {
    *reinterpret_cast<LooseRow*>(words) = row;
}

[[gnu::always_inline]] inline void loadMask(Row& mask, Rect area) {
    Row outside;
    load(mask, leftOf[area.right].data());
    load(outside, leftOf[area.left].data());
    mask ^= outside;
}

template <CopyMode mode>
[[gnu::always_inline]] inline void combine(Word* to, const Row& source, const Row& mask) {
    Row row;
    load(row, to);
    if constexpr (mode == CopyMode::overwrite) {
        row ^= (row ^ source) & mask;
    } else if constexpr (mode == CopyMode::bitAnd) {
        row &= source | ~mask;
    } else if constexpr (mode == CopyMode::andNot) {
        row &= ~(source & mask);
    } else if constexpr (mode == CopyMode::bitXor) {
        row ^= source & mask;
    } else if constexpr (mode == CopyMode::bitOr) {
        row |= source & mask;
    } else {
        row = (row | mask) ^ (source & mask);
    }
    store(to, row);
}

template <CopyMode mode>
[[gnu::always_inline]] inline void copyRows(Surface& surface, Rect area, const Word* from,
                                            int stride, int fromX) {
    Row mask;
    loadMask(mask, area);
    Word* to = surface.row(area.top);
    std::ptrdiff_t toStep = Surface::stride;
    std::ptrdiff_t fromStep = stride;
    int rows = area.height();
    // A source that begins above the area and reaches into it is copied from the bottom up.
    if (std::less{}(from, static_cast<const Word*>(to)) &&
        std::less{}(static_cast<const Word*>(to), from + rows * fromStep)) {
        to += (rows - 1) * toStep;
        from += (rows - 1) * fromStep;
        toStep = -toStep;
        fromStep = -fromStep;
    }
    const int offset = fromX - area.left;
    const int shift = offset & (wordBits - 1);
    from += offset >> 4;
    for (; rows > 0; --rows, to += toStep, from += fromStep) {
        Row left;
        Row right;
        load(left, from);
        load(right, from + 1);
        // Two shifts, since one by all 16 bits is undefined.
        combine<mode>(to, left << shift | right >> 1 >> (wordBits - 1 - shift), mask);
    }
}

[[gnu::always_inline]] inline void fillRows(Surface& surface, Rect area, Ink ink) {
    Row mask;
    loadMask(mask, area);
    const Row keep = ~(mask & ink.covers);
    const Row alternate = (mask & ink.evenRows) ^ (mask & ink.oddRows);
    Row pattern = area.top % 2 == 0 ? mask & ink.evenRows : mask & ink.oddRows;
    for (int y = area.top; y < area.bottom; ++y, pattern ^= alternate) {
        Row row;
        load(row, surface.row(y));
        store(surface.row(y), (row & keep) ^ pattern);
    }
}

/// What every processor of the architecture has: SSE2 or NEON.
struct Baseline {
    template <CopyMode mode>
    static void copy(Surface& to, Rect area, const Word* from, int stride, int fromX) {
        copyRows<mode>(to, area, from, stride, fromX);
    }
    static void fill(Surface& to, Rect area, Ink ink) { fillRows(to, area, ink); }
};

#ifdef __x86_64__
struct Avx2 {
    template <CopyMode mode>
    [[gnu::target("avx2")]] static void copy(Surface& to, Rect area, const Word* from, int stride,
                                             int fromX) {
        copyRows<mode>(to, area, from, stride, fromX);
    }
    [[gnu::target("avx2")]] static void fill(Surface& to, Rect area, Ink ink) {
        fillRows(to, area, ink);
    }
};
#endif

template <class Set>
constexpr Raster variant(std::string_view name) {
    using enum CopyMode;
    return {name,
            {Set::template copy<overwrite>, Set::template copy<bitAnd>, Set::template copy<andNot>,
             Set::template copy<bitXor>, Set::template copy<bitOr>, Set::template copy<bitNot>},
            Set::fill};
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
