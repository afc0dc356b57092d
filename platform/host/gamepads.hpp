#pragma once

#include "handheld/pad.hpp"
#include "host/sdl.hpp"

#include <map>
#include <utility>
#include <vector>

namespace palmkvm {

/// Opens pads as they are plugged in, and gives SDL's events to each one's Pad.
class Gamepads {
public:
    explicit Gamepads(int deadZonePercent) : deadZonePercent_(deadZonePercent) {}

    bool any() const { return !pads_.empty(); }
    /// A pad that is pulled out lets go of everything.
    std::vector<PadChange> handle(const SDL_Event& event);
    std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

private:
    struct Plugged {
        sdl::Owned<SDL_GameController> controller;
        Pad pad;
    };

    void plugIn(int deviceIndex);

    sdl::Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    int deadZonePercent_;
    std::map<SDL_JoystickID, Plugged> pads_;
    std::vector<std::string> notices_;
};

} // namespace palmkvm
