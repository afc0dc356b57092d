#pragma once

#include "device/input_event.hpp"

#include <bitset>
#include <span>

namespace palmkvm {

/// What the player holds, and has done that the game has yet to hear of. After a jump in time the
/// game believes whatever history held there, and this works out how to put that right.
class Hands {
public:
    void act(input::Action action);
    /// Whether the player is doing anything but letting go.
    bool busy() const;

    /// The run has moved to another point of history. What was not yet told is dropped.
    void lostTouch();
    bool inTouch() const { return inTouch_; }
    /// What to tell a game that has had the input `past`.
    std::vector<input::Action> take(std::span<const InputEvent> past);

private:
    struct Grip {
        std::bitset<buttons.size()> held;
        std::optional<Point> pen;
        /// False for an action that changes nothing.
        bool apply(const input::Action& action);
    };

    Grip now_;
    Grip beforeUntold_;
    std::vector<input::Action> untold_;
    bool inTouch_ = false;
};

} // namespace palmkvm
