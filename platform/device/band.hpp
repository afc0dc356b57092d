#pragma once

// Vectors of words, in the compiler's own vector types, and the shuffles that we need of them.

#include "device/surface.hpp"

#include <utility>

/// Code that is compiled for its caller's instruction set.
#define PALMKVM_INLINED __attribute__((always_inline))

namespace palmkvm {

/// Some rows of one of a Surface's columns, a lane to a row.
using Band8 = Word __attribute__((vector_size(16)));
using Band16 = Word __attribute__((vector_size(32)));

template <class Band>
constexpr int rowsIn = sizeof(Band) / sizeof(Word);

/// A vector at any word's address.
template <class Band>
struct [[gnu::packed, gnu::may_alias]] Unaligned {
    Band band;
};

template <class Band>
PALMKVM_INLINED inline Band load(const Word* words) {
    return reinterpret_cast<const Unaligned<Band>*>(words)->band;
}

template <class Band>
PALMKVM_INLINED inline void store(Word* words, Band band) {
    reinterpret_cast<Unaligned<Band>*>(words)->band = band;
}

/// Two words as they lie in memory. A vector is filled faster with these than with words.
using WordPair = std::uint32_t;

constexpr WordPair pairOf(Word first, Word second) {
    return WordPair{second} << wordBits | first;
}

template <class Band>
PALMKVM_INLINED inline Band repeated(WordPair pair) {
    using Pairs [[gnu::vector_size(sizeof(Band))]] = WordPair;
    return reinterpret_cast<Band>(Pairs{} + pair);
}

/// Two halves as one vector. As lanes of 128 bits, they load straight into place.
PALMKVM_INLINED inline Band16 joined(Band8 low, Band8 high) {
    using Halves [[gnu::vector_size(sizeof(Band16))]] = __uint128_t;
    return reinterpret_cast<Band16>(
        Halves{reinterpret_cast<__uint128_t>(low), reinterpret_cast<__uint128_t>(high)});
}

template <int... i>
using Numbers = std::integer_sequence<int, i...>;
template <int count>
constexpr std::make_integer_sequence<int, count> below;

template <class Step, int... i>
PALMKVM_INLINED inline void forEach(Numbers<i...>, Step step) {
    (step(std::integral_constant<int, i>{}), ...);
}

/// Calls `step` with each number below `count`, as a constant, so that vectors stay in registers.
template <int count, class Step>
PALMKVM_INLINED inline void unrolled(Step step) {
    forEach(below<count>, step);
}

/// In each group of eight lanes, four of `a` and four of `b` by turns, from lane `first` on.
template <int first, class Band, int... lane>
PALMKVM_INLINED inline Band interleaved(Band a, Band b, Numbers<lane...>) {
    return __builtin_shufflevector(
        a, b, (lane / 8 * 8 + first + lane % 8 / 2 + lane % 2 * rowsIn<Band>)...);
}

/// Every other lane of `a` and then of `b`, from lane `first` on.
template <int first, class Band, int... lane>
PALMKVM_INLINED inline Band alternate(Band a, Band b, Numbers<lane...>) {
    return __builtin_shufflevector(a, b, (first + 2 * lane)...);
}

/// Exchanges the rows and columns of each 8x8 words, as three perfect shuffles do.
template <class Band>
PALMKVM_INLINED inline std::array<Band, 8> transposed(std::array<Band, 8> bands) {
    unrolled<3>([&](int) PALMKVM_INLINED {
        const std::array<Band, 8> before = bands;
        unrolled<4>([&](int i) PALMKVM_INLINED {
            bands[2 * i] = interleaved<0>(before[i], before[i + 4], below<rowsIn<Band>>);
            bands[2 * i + 1] = interleaved<4>(before[i], before[i + 4], below<rowsIn<Band>>);
        });
    });
    return bands;
}

} // namespace palmkvm
