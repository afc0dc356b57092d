#include "cockpit.hpp"

#include "pilot.hpp"

#include <fmt/core.h>

namespace warp::test {

using namespace std::chrono_literals;
using palmkvm::Button;
using palmkvm::test::ObservedFrame;

Cockpit::Cockpit(const palmkvm::Start& start)
    : device_(
          [this] {
              Warp game;
              game_ = &game;
              game.run();
          },
          start, {20ms, 20ms}) {
    device_.runFor(700ms);
}

void Cockpit::startGame(int menuItem) {
    push(Button::hard4);
    for (int item = 0; item < menuItem; ++item) {
        push(Button::down);
    }
    push(Button::hard4);
    step();
}

void Cockpit::push(Button button) {
    hold(button, true);
    device_.runFor(60ms);
    hold(button, false);
    device_.runFor(200ms);
}

void Cockpit::hold(Button button, bool down) {
    if (down ? !down_.insert(button).second : down_.erase(button) == 0) {
        return;
    }
    inputFile_ += fmt::format("{} {} {}\n", device_.machine().controls().earliestInput().count(),
                              down ? "press" : "release", info(button).name);
    down ? device_.press(button) : device_.release(button);
}

const ObservedFrame& Cockpit::step() {
    const int before = world().frame();
    for (const auto limit = device_.machine().now() + 10s; device_.machine().now() < limit;) {
        const ObservedFrame& frame = device_.step();
        if (world().frame() != before && world().frame() != 0) {
            return frame;
        }
    }
    throw std::runtime_error("play has stopped");
}

const ObservedFrame& Cockpit::fly() {
    const Helm helm = chooseHelm(world(), true);
    hold(Button::up, helm.dy < 0);
    hold(Button::down, helm.dy > 0);
    hold(Button::hard2, helm.dx < 0);
    hold(Button::hard3, helm.dx > 0);
    hold(Button::hard4, helm.fire);
    return step();
}

} // namespace warp::test
