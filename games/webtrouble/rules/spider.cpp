#include "rules/spider.hpp"

namespace webtrouble {

void Spider::move(const Maze& maze) {
    if (!isCrossing(pixel_)) {
        if (wish_ == heading_ || wish_ == opposite(heading_)) {
            wentStraightOn_ = wentStraightOn_ && wish_ == heading_;
            heading_ = wish_;
            wish_ = Direction::none;
        } else if (hasJustMissedTurn(maze)) {
            wentStraightOn_ = false;
            heading_ = opposite(heading_);
        }
    }
    for (int pixels = stride_.take(speed); pixels > 0; --pixels) {
        movePixel(maze);
    }
}

bool Spider::hasJustMissedTurn(const Maze& maze) const {
    if (!isTurnPending() || !wentStraightOn_) {
        return false;
    }
    Point behind = pixel_;
    for (int pixels = 0; pixels < grace && !isCrossing(behind); ++pixels) {
        behind = behind - unit(heading_);
    }
    return isCrossing(behind) && maze.leads(positionNear(behind), wish_);
}

void Spider::movePixel(const Maze& maze) {
    moving_ = true;
    if (isCrossing(pixel_)) {
        const Direction before = heading_;
        if (maze.leads(position(), wish_)) {
            heading_ = wish_;
            wish_ = Direction::none;
        }
        wentStraightOn_ = heading_ == before;
        moving_ = maze.leads(position(), heading_);
    }
    if (moving_) {
        pixel_ = pixel_ + unit(heading_);
    }
}

} // namespace webtrouble
