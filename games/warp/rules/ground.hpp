#pragma once

// A level's ground as a map of blocks, put together by a seeded generator.

#include "rules/motion.hpp"

namespace warp {

struct Level;

constexpr int blockSize = 16;
constexpr int groundRows = field.height / blockSize;

/// In the order of a block set's picture, which is eight blocks wide. The first sixteen are the
/// shores between low ground and high: bits 0 to 3 say which of the top left, top right, bottom
/// left and bottom right corners are high.
enum class Block : std::uint8_t {
    low = 0,
    high = 15,
    lowDetail,       // two of these
    highDetail = 18, // three of these
    wreck = 21,
    landmarkTopLeft,
    landmarkTopRight,
    wall,   ///< Stops shots, but the ship flies over it.
    tower,  ///< Stops shots and ships.
    depot,  ///< A target.
    turret, ///< A target that fires.
    cache,  ///< A target that holds a pick-up.
    rubble, ///< The other look of a wreck.
    landmarkBottomLeft,
    landmarkBottomRight
};

constexpr bool isTarget(Block block) {
    return block >= Block::depot && block <= Block::cache;
}
constexpr bool stopsShots(Block block) {
    return block >= Block::wall && block <= Block::cache;
}

/// A place on the map. Columns count from the level's start.
struct Cell {
    int column = 0;
    int row = 0;
};

class Ground {
public:
    /// Past the level's last column lie this many with nothing on them, over and over, for the
    /// boss to be fought above.
    static constexpr int arenaColumns = 32;
    static constexpr int longestLevel = 128;

    explicit Ground(const Level& level);

    Block at(Cell cell) const { return blocks_[wrapped(cell.column)][cell.row]; }
    void wreck(Cell cell);
    /// How many there were at first.
    int targets() const { return targets_; }

private:
    class Generator;

    int wrapped(int column) const {
        return column < length_ ? column : length_ + (column - length_) % arenaColumns;
    }

    int length_;
    int targets_ = 0;
    std::array<std::array<Block, groundRows>, longestLevel + arenaColumns> blocks_{};
};

} // namespace warp
