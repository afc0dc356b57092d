#include "replay/session/player_input.hpp"

#include <utility>

namespace palmkvm {

bool PlayerInput::Held::apply(const input::Action& action) {
    const auto hold = [this](Button button, bool isDown) {
        const auto index = static_cast<std::size_t>(button);
        const bool changes = down[index] != isDown;
        down[index] = isDown;
        return changes;
    };
    if (const auto* press = std::get_if<input::Press>(&action)) {
        return hold(press->button, true);
    }
    if (const auto* release = std::get_if<input::Release>(&action)) {
        return hold(release->button, false);
    }
    if (const auto* move = std::get_if<input::Pen>(&action)) {
        return std::exchange(pen, move->at) != move->at;
    }
    if (std::holds_alternative<input::Lift>(action)) {
        return std::exchange(pen, std::nullopt).has_value();
    }
    return true;
}

void PlayerInput::add(input::Action action) {
    if (held_.apply(action)) {
        pending_.push_back(std::move(action));
    }
}

bool PlayerInput::isActive() const {
    return held_.down.any() || held_.pen ||
           std::any_of(pending_.begin(), pending_.end(), [](const input::Action& action) {
               return !std::holds_alternative<input::Release>(action) &&
                      !std::holds_alternative<input::Lift>(action);
           });
}

std::vector<input::Action> PlayerInput::takePending() {
    heldBeforePending_ = held_;
    return std::exchange(pending_, {});
}

std::vector<input::Action> PlayerInput::corrections(std::span<const InputEvent> past) const {
    Held believed;
    for (const InputEvent& event : past) {
        believed.apply(event.action);
    }
    std::vector<input::Action> actions;
    const auto ensure = [&](const input::Action& action) {
        if (believed.apply(action)) {
            actions.push_back(action);
        }
    };
    const Held& actual = heldBeforePending_;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const Button button = buttons[i].button;
        ensure(actual.down[i] ? input::Action{input::Press{button}} : input::Release{button});
    }
    ensure(actual.pen ? input::Action{input::Pen{*actual.pen}} : input::Lift{});
    return actions;
}

} // namespace palmkvm
