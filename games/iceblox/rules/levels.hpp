#pragma once

// What each of Iceblox's levels holds.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace iceblox {

constexpr int coinsPerLevel = 5;
constexpr int slowFlameTicks = 10;
constexpr int fastFlameTicks = 6;

struct Level {
    std::string_view name;
    int rocks;
    int plainIce;
    int flames;
    int flameTicksPerCell;

    constexpr bool fast() const { return flameTicksPerCell == fastFlameTicks; }
};

inline constexpr std::array<Level, 6> levels{{
    {"First Frost", 5, 35, 2, slowFlameTicks},
    {"Thin Ice", 6, 33, 3, slowFlameTicks},
    {"Cold Snap", 7, 31, 4, slowFlameTicks},
    {"Wildfire", 8, 29, 2, fastFlameTicks},
    {"Heat Wave", 9, 27, 3, fastFlameTicks},
    {"Meltdown", 10, 25, 4, fastFlameTicks},
}};

/// Levels count from 1, and the last repeats for ever.
constexpr const Level& levelNumbered(int number) {
    return levels[std::min(static_cast<std::size_t>(number), levels.size()) - 1];
}

} // namespace iceblox
