#include "cockpit.hpp"

#include "pilot.hpp"

namespace warp::test {

Cockpit::Cockpit(const palmkvm::Start& start) : Cabinet(start) {
    device().runFor(700ms);
    push(Key::fire);
    if (hasSavedGame()) {
        push(Key::down);
    }
    push(Key::fire);
    step();
}

void Cockpit::push(Key key) {
    press(key);
    device().runFor(60ms);
    release(key);
    device().runFor(200ms);
}

const ObservedFrame& Cockpit::step() {
    // Each level counts its frames from 0.
    const int before = world().frame();
    return stepUntil([&] { return world().frame() != before && world().frame() != 0; });
}

const ObservedFrame& Cockpit::fly() {
    const Helm helm = chooseHelm(world(), true);
    const auto holdIf = [this](bool wanted, Key key) { wanted ? press(key) : release(key); };
    holdIf(helm.dy < 0, Key::up);
    holdIf(helm.dy > 0, Key::down);
    holdIf(helm.dx < 0, Key::left);
    holdIf(helm.dx > 0, Key::right);
    holdIf(helm.fire, Key::fire);
    return step();
}

} // namespace warp::test
