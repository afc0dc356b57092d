#include "rules/hero.hpp"

#include <algorithm>
#include <cstdlib>

namespace ladder {
namespace {

// These are generous, as a held button is known to be let go only a frame or two later.
constexpr int footReach = 14;
constexpr int headReach = 8;
constexpr int coverReach = 14;
/// How far off the middle of a cover the hero can be, and still be hidden by it.
constexpr int coverSlack = 4;

} // namespace

Hero::Hero(int floor) : floor_(floor), x_(2 * leftEnd) {
    if (const FloorPlan& plan = planOf(floor); !plan.stairsDown.empty()) {
        x_ = plan.stairsDown[0].head();
    }
    face(floorWidth / 2);
}

void Hero::step(const arcade::Input& input, Bounds bounds) {
    coffee_ = std::max(coffee_ - 1, 0);
    if (stance_ == Stance::climbing) {
        // Leaning the way that the stairs rise climbs them too.
        const bool leaningUp = input.dx() == stairs_.direction;
        climb(input.dy() != 0 ? -input.dy() : static_cast<int>(leaningUp));
        return;
    }
    // He stays ducked with no button held, until he is sent somewhere.
    const bool sentOff = input.dy() < 0 || (input.dy() == 0 && input.dx() != 0);
    if (stance_ != Stance::ducking || sentOff) {
        moveOnFloor(input, bounds);
    }
}

void Hero::moveOnFloor(const arcade::Input& input, Bounds bounds) {
    const Stairs* const up = input.dy() < 0 ? stairsUp(bounds) : nullptr;
    const Stairs* const down = input.dy() > 0 ? stairsDown(bounds) : nullptr;
    const std::optional<int> hidingPlace = input.dy() > 0 ? cover() : std::nullopt;

    if (up != nullptr) {
        if (walkTo(up->foot)) {
            stairs_ = *up;
            climb(1);
        }
    } else if (down != nullptr) {
        if (walkTo(down->head())) {
            stairs_ = *down;
            --floor_;
            rise_ = floorHeight;
            climb(-1);
        }
    } else if (hidingPlace) {
        x_ = std::clamp(x_, *hidingPlace - coverSlack, *hidingPlace + coverSlack);
        stance_ = Stance::ducking;
    } else {
        walkTo(input.dx() == 0 ? x_ : input.dx() < 0 ? leftEnd : rightEnd);
    }
}

void Hero::climb(int direction) {
    stance_ = Stance::climbing;
    if (direction == 0) {
        return;
    }
    facing_ = direction * stairs_.direction;
    rise_ = std::clamp(rise_ + direction * speed(), 0, floorHeight);
    x_ = stairs_.xAt(rise_);
    if (rise_ % floorHeight == 0) {
        floor_ += rise_ / floorHeight;
        rise_ = 0;
        stance_ = Stance::standing;
    }
}

bool Hero::walkTo(int x) {
    stance_ = x == x_ ? Stance::standing : Stance::walking;
    if (x != x_) {
        face(x);
        x_ += std::clamp(x - x_, -speed(), speed());
    }
    return x == x_;
}

const Stairs* Hero::stairsUp(Bounds bounds) const {
    for (const Stairs& stairs : planOf(floor_).stairsUp) {
        // Anywhere under the flight will do, as well as in front of it.
        const int beyondFoot = (x_ - stairs.foot) * stairs.direction;
        if (floor_ < bounds.highest && beyondFoot >= -footReach &&
            beyondFoot <= stairsRun + leftEnd) {
            return &stairs;
        }
    }
    return nullptr;
}

const Stairs* Hero::stairsDown(Bounds bounds) const {
    for (const Stairs& stairs : planOf(floor_).stairsDown) {
        if (floor_ > bounds.lowest && std::abs(x_ - stairs.head()) <= headReach) {
            return &stairs;
        }
    }
    return nullptr;
}

std::optional<int> Hero::cover() const {
    for (const int middle : planOf(floor_).covers) {
        if (std::abs(x_ - middle) <= coverReach) {
            return middle;
        }
    }
    return std::nullopt;
}

} // namespace ladder
