#pragma once

#include "bot.hpp"
#include "iceblox.hpp"
#include "support/test_device.hpp"

#include <fmt/core.h>

namespace iceblox::test {

using namespace std::chrono_literals;
using palmkvm::Button;

/// Iceblox on a device, worked by one button at a time. What is pressed is kept as an input file.
class Table {
public:
    explicit Table(const palmkvm::Start& start = {})
        : device([this] { game.emplace().run(); }, start, {20ms, 20ms}) {}

    const World& world() const { return game.value().world(); }

    /// Lets go of the button that was held, if it is another.
    void hold(std::optional<Button> button) {
        if (button != held_) {
            send(std::exchange(held_, button), false);
            send(button, true);
        }
    }

    void push(Button button) {
        hold(button);
        device.runFor(80ms);
        hold(std::nullopt);
        device.runFor(250ms);
    }

    /// From the title screen to the first tick.
    void start(bool continuing = false) {
        device.runFor(1s);
        push(Button::hard4);
        if (continuing) {
            push(Button::down);
        }
        push(Button::hard4);
        step();
    }

    /// Runs up to the next frame in which the world ticks.
    const palmkvm::test::ObservedFrame& step() {
        for (const auto limit = device.machine().now() + 10s; device.machine().now() < limit;) {
            const std::pair before(world().level(), world().ticksInPhase());
            const palmkvm::test::ObservedFrame& frame = device.step();
            if (world().level() == before.first && world().ticksInPhase() != before.second) {
                return frame;
            }
        }
        throw std::runtime_error("play has stopped");
    }

    /// The same, with the button for `wish` held.
    const palmkvm::test::ObservedFrame& steer(std::optional<Heading> wish) {
        constexpr std::array buttons{Button::hard2, Button::up, Button::hard3, Button::down};
        hold(wish ? std::optional(buttons[static_cast<int>(*wish)]) : std::nullopt);
        return step();
    }

    std::string inputFile;
    std::optional<Iceblox> game;
    palmkvm::test::TestDevice device;

private:
    void send(std::optional<Button> button, bool down) {
        if (button) {
            const auto time = device.machine().controls().earliestInput().count();
            inputFile +=
                fmt::format("{} {} {}\n", time, down ? "press" : "release", info(*button).name);
            down ? device.press(*button) : device.release(*button);
        }
    }

    std::optional<Button> held_;
};

} // namespace iceblox::test
