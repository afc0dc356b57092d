#include "handheld/pad.hpp"

namespace palmkvm {

void Pad::move(Axis axis, double travel) {
    // It lets go a little further in, so that a stick at the dead zone's edge does not chatter.
    const auto push = [this](PadButton button, double towards) {
        auto held = byAxis_[static_cast<std::size_t>(button)];
        held = towards > (held ? threshold_ * 0.8 : threshold_);
    };
    switch (axis) {
    case Axis::leftX:
        push(PadButton::left, -travel);
        return push(PadButton::right, travel);
    case Axis::leftY:
        push(PadButton::up, -travel);
        return push(PadButton::down, travel);
    case Axis::leftTrigger:
        return push(PadButton::leftTrigger, travel);
    case Axis::rightTrigger:
        return push(PadButton::rightTrigger, travel);
    }
}

std::vector<PadChange> Pad::takeChanges() {
    const Held held = byButton_ | byAxis_;
    std::vector<PadChange> changes;
    for (std::size_t i = 0; i < held.size(); ++i) {
        if (held[i] != reported_[i]) {
            changes.push_back({number_, static_cast<PadButton>(i), held[i]});
        }
    }
    reported_ = held;
    return changes;
}

} // namespace palmkvm
