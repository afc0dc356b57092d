#pragma once

// What drawing makes of a pixel.

#include "device/surface.hpp"

namespace palmkvm {

/// In the order of the API's copy modes.
enum class CopyMode { overwrite, bitAnd, andNot, bitXor, bitOr, bitNot };
constexpr int copyModeCount = 6;

/// What a shape leaves. The grays are patterns that are anchored to the window.
enum class Ink : std::uint8_t { black, white, invert, grayFill, grayStroke };
constexpr int inkCount = 5;

/// Each ink as a copy of a pattern.
struct InkRecipe {
    CopyMode mode;
    std::array<Word, 2> rows{0xFFFF, 0xFFFF}; ///< Even, then odd.
};

constexpr InkRecipe recipeFor(Ink ink) {
    constexpr std::array<InkRecipe, inkCount> recipes{{{CopyMode::bitOr},
                                                       {CopyMode::andNot},
                                                       {CopyMode::bitXor},
                                                       {CopyMode::overwrite, {0xAAAA, 0x3333}},
                                                       {CopyMode::overwrite, {0xAAAA, 0x5555}}}};
    return recipes[static_cast<std::size_t>(ink)];
}

/// What a copy makes of the pixels under `mask`, in a word or in a vector of them.
template <class Bits>
[[gnu::always_inline]] constexpr auto combined(CopyMode mode, const Bits& target,
                                               const Bits& source, const Bits& mask) {
    switch (mode) {
    case CopyMode::overwrite:
        return (target & ~mask) | (source & mask);
    case CopyMode::bitAnd:
        return target & ~(~source & mask);
    case CopyMode::andNot:
        return target & ~(source & mask);
    case CopyMode::bitXor:
        return target ^ (source & mask);
    case CopyMode::bitOr:
        return target | (source & mask);
    case CopyMode::bitNot:
        break;
    }
    return (target | mask) ^ (source & mask);
}

} // namespace palmkvm
