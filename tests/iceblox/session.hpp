#pragma once

#include "games/cabinet.hpp"
#include "iceblox.hpp"

namespace iceblox::test {

using namespace std::chrono_literals;
using arcade::Key;
using palmkvm::test::ObservedFrame;

/// Iceblox running on a device, worked by one button at a time.
class Session : public arcade::test::Cabinet<Iceblox> {
public:
    /// Goes through the title and the menu, to the first tick. It continues a saved game.
    explicit Session(const palmkvm::Start& start = {}) : Cabinet(start) {
        device().runFor(1s);
        push(Key::fire);
        if (hasSavedGame()) {
            push(Key::down);
        }
        push(Key::fire);
        step();
    }

    const World& world() const { return game().world(); }

    /// Presses a key for as long as a person would, and gives the game time to answer.
    void push(Key key) {
        holdOnly(key);
        device().runFor(80ms);
        releaseAll();
        device().runFor(250ms);
    }

    /// Runs up to the next frame in which the world ticks. Setting a level up is no tick.
    const ObservedFrame& step() {
        int level = world().level();
        int ticks = world().ticksInPhase();
        return stepUntil([&] {
            const bool sameLevel = std::exchange(level, world().level()) == world().level();
            const bool moved =
                std::exchange(ticks, world().ticksInPhase()) != world().ticksInPhase();
            return sameLevel && moved;
        });
    }

    /// The same, with the key for `wish` held.
    const ObservedFrame& steer(std::optional<Heading> wish) {
        constexpr std::array inOrderOfHeadings{Key::left, Key::up, Key::right, Key::down};
        holdOnly(wish ? std::optional(inOrderOfHeadings[static_cast<int>(*wish)]) : std::nullopt);
        return step();
    }
};

} // namespace iceblox::test
