#include "replay/hands.hpp"

#include <utility>

namespace palmkvm {

bool Hands::Grip::apply(const input::Action& action) {
    const auto hold = [this](Button button, bool down) {
        const auto index = static_cast<std::size_t>(button);
        const bool changes = held[index] != down;
        held[index] = down;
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

void Hands::act(input::Action action) {
    if (now_.apply(action)) {
        untold_.push_back(std::move(action));
    }
}

bool Hands::busy() const {
    return now_.held.any() || now_.pen ||
           std::any_of(untold_.begin(), untold_.end(), [](const input::Action& action) {
               return !std::holds_alternative<input::Release>(action) &&
                      !std::holds_alternative<input::Lift>(action);
           });
}

void Hands::lostTouch() {
    untold_.clear();
    beforeUntold_ = now_;
    inTouch_ = false;
}

std::vector<input::Action> Hands::take(std::span<const InputEvent> past) {
    std::vector<input::Action> actions;
    if (!std::exchange(inTouch_, true)) {
        Grip believed;
        for (const InputEvent& event : past) {
            believed.apply(event.action);
        }
        const auto tell = [&](const input::Action& action) {
            if (believed.apply(action)) {
                actions.push_back(action);
            }
        };
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            const Button button = buttons[i].button;
            tell(beforeUntold_.held[i] ? input::Action{input::Press{button}}
                                       : input::Release{button});
        }
        tell(beforeUntold_.pen ? input::Action{input::Pen{*beforeUntold_.pen}} : input::Lift{});
    }
    actions.insert(actions.end(), untold_.begin(), untold_.end());
    untold_.clear();
    beforeUntold_ = now_;
    return actions;
}

} // namespace palmkvm
