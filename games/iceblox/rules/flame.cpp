#include "rules/flame.hpp"

#include "common/pool.hpp"

#include <optional>

namespace iceblox {
namespace {

std::optional<Heading> lineTo(Cell target, Cell from) {
    if (target == from) {
        return {};
    }
    if (target.row == from.row) {
        return target.column < from.column ? Heading::left : Heading::right;
    }
    if (target.column == from.column) {
        return target.row < from.row ? Heading::up : Heading::down;
    }
    return {};
}

} // namespace

void Flame::tick(const Field& field, Cell penguin, int speed, Dice& dice) {
    if (wait_ > 1) {
        --wait_;
        return;
    }
    const bool moving =
        burning() ? !at_.onCell() || steer(field, penguin, dice) : enter(field, penguin, dice);
    if (moving) {
        at_.advance(heading_, speed);
    }
}

/// Tries one row a tick, since a block may stand in the way.
bool Flame::enter(const Field& field, Cell penguin, Dice& dice) {
    const bool fromRight = penguin.column <= columns / 2;
    const Cell outside{fromRight ? columns : -1, dice.below(rows)};
    const Heading inwards = fromRight ? Heading::left : Heading::right;
    if (!field.isFree(outside.next(inwards))) {
        return false;
    }
    *this = Flame(outside, inwards);
    return true;
}

/// False where it is shut in.
bool Flame::steer(const Field& field, Cell penguin, Dice& dice) {
    const Cell here = at_.nearestCell();
    const auto isOpen = [&](Heading heading) { return field.isFree(here.next(heading)); };

    if (const auto line = lineTo(penguin, here); line && isOpen(*line)) {
        heading_ = *line;
    }
    if (isOpen(heading_)) {
        return true;
    }

    arcade::Pool<Heading, headings.size()> ways;
    for (const Heading heading : headings) {
        if (isOpen(heading)) {
            ways.add(heading);
        }
    }
    if (ways.empty()) {
        return false;
    }
    heading_ = dice.among(ways);
    return true;
}

} // namespace iceblox
