#pragma once

#include "rules/levels.hpp"

namespace webtrouble {

/// A level's streets, which run along the edges of the cells that exist, and the dots left on them.
class Maze {
public:
    explicit Maze(const Level& level);

    int texture(Cell cell) const { return level_->textures[cell]; }
    bool isStreet(Position position) const { return at(position) != 0; }
    /// Whether a street goes on from a position to the next one that way.
    bool leads(Position from, Direction way) const { return (at(from) & bitFor(way)) != 0; }

    /// Which way `from` must go to reach `to` down one straight, unbroken street, however long.
    /// `none` where there is no such street.
    Direction sight(Position from, Position to) const;

    bool hasDot(Position position) const { return (at(position) & dotBit) != 0; }
    int dotsLeft() const { return dotsLeft_; }
    bool isSurrounded(Cell cell) const { return texture(cell) != gap && dotsRound_[cell] == 0; }
    /// Takes a dot that is there, and returns how many cells that has surrounded.
    int takeDot(Position position);

private:
    /// A position's bits: a dot, and one for each direction in which a street leaves it.
    using Bits = std::uint8_t;
    static constexpr Bits dotBit = 1U << 5;
    static constexpr Bits bitFor(Direction way) {
        return static_cast<Bits>(1U << static_cast<unsigned>(way));
    }

    Bits at(Position position) const { return bits_[position.y][position.x]; }
    Bits& at(Position position) { return bits_[position.y][position.x]; }
    void layStreetsRound(Cell cell);

    const Level* level_;
    Bits bits_[lastPosition.y + 1][lastPosition.x + 1]{};
    CellTable<std::uint8_t> dotsRound_;
    int dotsLeft_ = 0;
};

} // namespace webtrouble
