#pragma once

#include "rules/boss.hpp"

#include <string_view>

namespace warp {

struct Level {
    int number;
    std::string_view name;
    std::string_view bossName;
    std::uint32_t seed;
    int length;                  ///< In columns of blocks.
    int highGround;              ///< From 0 for none to 100 for all.
    std::span<const Kind> waves; ///< Sent in this order, over and over.
    int wavePeriod;              ///< In frames, as is the next.
    int turretPeriod;
    int plasmaSpeed; ///< Fine.
    BossDesign boss;
};

constexpr int levelCount = 5;

/// Counted from 1.
const Level& levelNumbered(int number);

} // namespace warp
