#pragma once

#include "rules/maze.hpp"

#include <optional>
#include <random>

namespace webtrouble {

/// Its numbers are the same with every standard library.
using Dice = std::minstd_rand;

enum class Design : std::uint8_t { wasp, cyclops, bat, snapper };
constexpr int designCount = 4;

/// What sets a design apart. Speeds are in eighths of a pixel a frame, on the first level.
struct Temper {
    std::string_view name;
    std::string_view habit;
    int strollSpeed;
    int huntSpeed;
    /// The odds for a way out of a crossing: straight on, a turn, and added where it has dots.
    int straightOdds;
    int turnOdds;
    int dottedOdds;
    bool tracks; ///< It goes on to where it last saw its prey.
};

const Temper& temperOf(Design design);

/// Wanders the streets until it sees the spider, and then makes for it.
class Monster {
public:
    static constexpr int snareFrames = 60;

    Monster() = default;
    Monster(Design design, int level, Position start, Direction heading);

    Design design() const { return design_; }
    Point pixel() const { return pixel_; }
    Position position() const { return positionNear(pixel_); }
    Direction heading() const { return heading_; }
    bool isHunting() const { return quarry_.has_value(); }
    /// For how many more frames it is stuck, and harmless.
    int stuckFor() const { return stuckFor_; }

    void move(const Maze& maze, Position prey, Dice& dice);
    void ensnare();

private:
    void chooseHeading(const Maze& maze, Position prey, Dice& dice);
    Direction wander(const Maze& maze, Dice& dice) const;

    Design design_ = Design::wasp;
    int haste_ = 0; ///< What the level adds to its speeds.
    Point pixel_;
    Direction heading_ = Direction::none;
    Stride stride_;
    std::optional<Position> quarry_; ///< Where it last saw its prey.
    int stuckFor_ = 0;
};

} // namespace webtrouble
