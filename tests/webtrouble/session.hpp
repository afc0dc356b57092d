#pragma once

#include "bot.hpp"
#include "common/records.hpp"
#include "support/test_device.hpp"
#include "webtrouble.hpp"

#include <fmt/format.h>

namespace webtrouble::test {

using namespace std::chrono_literals;
using palmkvm::Button;

/// The whole game running on a device, worked by its buttons alone. It keeps what was pressed as
/// the text of an input file.
class Session {
public:
    /// With a `furthestLevel` past the first, the menu offers to continue from it.
    explicit Session(int furthestLevel = 1)
        : device([this, furthestLevel] { run(furthestLevel); }, {}, {20ms, 20ms}) {}

    const Round& round() const { return game_->round().value(); }
    bool isPlaying() const { return game_->round() && round().stage() == Round::Stage::playing; }
    const std::string& script() const { return script_; }

    void tap(Button button) {
        const palmkvm::Millis now = device.machine().controls().earliestInput();
        const palmkvm::Millis later = now + 40ms;
        device.input(palmkvm::input::Press{button}, now);
        device.input(palmkvm::input::Release{button}, later);
        script_ += fmt::format("{0} press {2}\n{1} release {2}\n", now.count(), later.count(),
                               palmkvm::info(button).name);
    }

    /// From the title to the moment when the level waits for its first move.
    void start(bool continuing = false) {
        device.runFor(900ms);
        tap(Button::hard4);
        device.runFor(600ms);
        if (continuing) {
            tap(Button::down);
            device.runFor(300ms);
        }
        tap(Button::hard4);
        while (!game_->round() || round().frame() == 0) {
            device.step();
        }
    }

    /// One frame of the device, after which the bot has its say if the round has moved on.
    const palmkvm::test::ObservedFrame& step(Bot& bot) {
        constexpr std::array buttons{Button::hard2, Button::up, Button::hard3, Button::down};
        const int before = round().frame();
        const palmkvm::test::ObservedFrame& frame = device.step();
        if (round().frame() > before) {
            const Command command = bot.command(round());
            if (command.pressed != Direction::none &&
                (command.pressed != round().spider().heading() || !isPlaying())) {
                tap(buttons[static_cast<int>(command.pressed) - 1]);
            }
            if (command.snare) {
                tap(Button::hard4);
            }
        }
        return frame;
    }

    palmkvm::test::TestDevice device;

private:
    void run(int furthestLevel) {
        if (furthestLevel > 1) {
            arcade::saveRecords({.furthestLevel = furthestLevel}, "WebTrouble", "WebT");
        }
        WebTrouble game;
        game_ = &game;
        game.run();
    }

    const WebTrouble* game_ = nullptr;
    std::string script_;
};

} // namespace webtrouble::test
