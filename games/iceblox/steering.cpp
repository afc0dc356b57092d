#include "steering.hpp"

#include "view/layout.hpp"

#include <cstdlib>

namespace iceblox {
namespace {

using arcade::Key;

Heading headingOf(Key direction) {
    constexpr std::array inOrderOfKeys{Heading::up, Heading::down, Heading::left, Heading::right};
    return inOrderOfKeys[static_cast<int>(direction)];
}

std::optional<Heading> towards(Point pen, const Penguin& penguin) {
    const Area square = squareAt(penguin.at);
    if (square.contains(pen)) {
        return std::nullopt;
    }
    const Point way = pen - square.centre();
    if (std::abs(way.x) > std::abs(way.y)) {
        return way.x < 0 ? Heading::left : Heading::right;
    }
    return way.y < 0 ? Heading::up : Heading::down;
}

std::optional<Heading> heldHeading(const arcade::Input& input, const World& world) {
    const Penguin& penguin = world.penguin();
    if (input.direction) {
        return headingOf(*input.direction);
    }
    if (const std::optional<Point> pen = input.pen ? input.pen : input.tap) {
        return towards(*pen, penguin);
    }
    // Fire pushes the ice that he faces, without the step after it that a held arrow would take.
    if (input.held.has(Key::fire) &&
        world.field().at(penguin.at.nearestCell().next(penguin.heading)).frozen()) {
        return penguin.heading;
    }
    return std::nullopt;
}

} // namespace

std::optional<Heading> Steering::wish(const arcade::Input& input, const World& world) {
    const Penguin& penguin = world.penguin();
    const std::optional<Heading> held = heldHeading(input, world);
    if (input.direction ? input.pressed.has(*input.direction) : input.tap.has_value()) {
        kept_ = held;
    }
    const std::optional<Heading> wish = kept_ ? kept_ : held;
    if (penguin.at.onCell() || wish == opposite(penguin.heading) ||
        world.phase() != Phase::playing) {
        kept_.reset();
    }
    return wish;
}

} // namespace iceblox
