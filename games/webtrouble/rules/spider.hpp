#pragma once

#include "rules/maze.hpp"

namespace webtrouble {

/// The player's figure. It keeps its heading until it is turned or meets the end of a street.
class Spider {
public:
    static constexpr int speed = 20; ///< In eighths of a pixel a frame.
    /// A turn that comes this many pixels too late is still taken.
    static constexpr int grace = 3;

    Point pixel() const { return pixel_; }
    Position position() const { return positionNear(pixel_); }
    Direction heading() const { return heading_; }
    bool isMoving() const { return moving_; }

    /// The turn is remembered until a street allows it, or another replaces it.
    void steer(Direction way) { wish_ = way; }
    bool isTurnPending() const { return wish_ != Direction::none; }
    void move(const Maze& maze);

private:
    bool hasJustMissedTurn(const Maze& maze) const;
    void movePixel(const Maze& maze);

    Point pixel_ = pixelOf(firstPosition);
    Direction heading_ = Direction::down;
    Direction wish_ = Direction::none;
    Stride stride_;
    bool moving_ = false;
    bool wentStraightOn_ = false; ///< At the last crossing.
};

} // namespace webtrouble
