#pragma once

#include "device/input_event.hpp"

#include <bitset>
#include <span>

namespace palmkvm {

/// What the player holds down, and the input that is pending: done, but not yet given to the game.
class PlayerInput {
public:
    void add(input::Action action);
    /// Whether the player is doing anything but letting go.
    bool isActive() const;

    bool hasPending() const { return !pending_.empty(); }
    std::vector<input::Action> takePending();
    /// After a jump in time the game believes whatever history held there. This gives the presses
    /// and releases that put right one which has had the input `past`; what is pending follows
    /// them.
    std::vector<input::Action> corrections(std::span<const InputEvent> past) const;

private:
    struct Held {
        std::bitset<buttons.size()> down;
        std::optional<Point> pen;
        /// False for an action that changes nothing.
        bool apply(const input::Action& action);
    };

    Held held_;
    Held heldBeforePending_;
    std::vector<input::Action> pending_;
};

} // namespace palmkvm
