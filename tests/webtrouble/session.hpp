#pragma once

#include "bot.hpp"
#include "games/cabinet.hpp"
#include "games/saved_records.hpp"
#include "webtrouble.hpp"

namespace webtrouble::test {

using namespace std::chrono_literals;
using arcade::Key;
using palmkvm::test::ObservedFrame;

/// WebTrouble running on a device, worked by taps of its buttons.
class Session : public arcade::test::Cabinet<WebTrouble> {
public:
    /// Goes through the title and the menu, to the moment when the level waits for its first move.
    explicit Session(int level = 1) : Cabinet(startFor(level)) {
        device().runFor(900ms);
        tap({Key::fire});
        device().runFor(600ms);
        if (hasSavedGame()) {
            tap({Key::down});
            device().runFor(300ms);
        }
        tap({Key::fire});
        stepUntil([this] { return game().round() && round().frame() > 0; });
    }

    const Round& round() const { return game().round().value(); }

    /// Presses keys together, and lets go of them a moment later.
    void tap(const std::vector<Key>& keys) {
        const palmkvm::Millis later = device().machine().controls().earliestInput() + 40ms;
        for (const Key key : keys) {
            press(key);
        }
        releaseAll(later);
    }

    /// One frame of the device, after which the bot has its say if the round has moved on.
    const ObservedFrame& step(Bot& bot) {
        const int before = round().frame();
        const ObservedFrame& frame = device().step();
        if (round().frame() > before) {
            tap(keysFor(bot.command(round())));
        }
        return frame;
    }

private:
    static palmkvm::Start startFor(int level) {
        return level == 1 ? palmkvm::Start{}
                          : arcade::test::startWith({.furthestLevel = level}, "WebTrouble", "WebT");
    }

    /// Going straight on takes no key, once the spider is under way.
    std::vector<Key> keysFor(Command command) const {
        constexpr std::array inOrderOfDirections{Key::left, Key::up, Key::right, Key::down};
        const bool goesOn = round().stage() == Round::Stage::playing &&
                            command.pressed == round().spider().heading();
        std::vector<Key> keys;
        if (command.pressed != Direction::none && !goesOn) {
            keys.push_back(inOrderOfDirections[static_cast<int>(command.pressed) - 1]);
        }
        if (command.snare) {
            keys.push_back(Key::fire);
        }
        return keys;
    }
};

} // namespace webtrouble::test
