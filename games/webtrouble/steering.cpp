#include "steering.hpp"

namespace webtrouble {
namespace {

using arcade::Key;

/// The pen is on the spider within this many pixels.
constexpr int penReach = 9;

Direction directionOf(Key key) {
    using enum Direction;
    return key == Key::up ? up : key == Key::down ? down : key == Key::left ? left : right;
}

Direction directionTo(Point to, Point from) {
    using enum Direction;
    const Point way = to - from;
    if (distance(to, from) <= penReach) {
        return none;
    }
    if (way.x * way.x > way.y * way.y) {
        return way.x < 0 ? left : right;
    }
    return way.y < 0 ? up : down;
}

} // namespace

Command commandFor(const arcade::Input& input, Point spider) {
    Command command{.snare = input.pressed.has(Key::fire)};
    if (input.direction) {
        command.held = directionOf(*input.direction);
        command.pressed = input.pressed.has(*input.direction) ? command.held : Direction::none;
    } else if (input.tap) {
        command.pressed = directionTo(*input.tap, spider);
        command.snare = command.snare || command.pressed == Direction::none;
    } else if (input.pen) {
        command.pressed = directionTo(*input.pen, spider);
    }
    return command;
}

} // namespace webtrouble
