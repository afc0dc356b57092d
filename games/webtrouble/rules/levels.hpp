#pragma once

#include "rules/grid.hpp"

#include <string_view>

namespace webtrouble {

constexpr int levelCount = 32;
constexpr int textureCount = 24;
constexpr int gap = 0;

struct Level {
    std::string_view name;
    CellTable<std::uint8_t> textures; ///< From 1 to `textureCount`, or `gap`.
};

extern const std::array<Level, levelCount> levels;

/// Levels count from 1.
inline const Level& levelNumbered(int number) {
    return levels[number - 1];
}

} // namespace webtrouble
