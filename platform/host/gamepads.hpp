#pragma once

#include "host/key.hpp"
#include "host/sdl.hpp"

#include <map>
#include <utility>
#include <vector>

namespace palmkvm {

struct PadChange {
    SDL_JoystickID pad = 0;
    Key key;
    bool down = false;
    bool operator==(const PadChange&) const = default;
};

/// Opens pads as they are plugged in, and turns all that they do into buttons going down and up.
/// The left stick is a second d-pad.
class Gamepads {
public:
    explicit Gamepads(int deadZonePercent);

    bool any() const { return !pads_.empty(); }
    /// A pad that is pulled out lets go of everything.
    std::vector<PadChange> handle(const SDL_Event& event);
    std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

private:
    /// A bit for each Key::code.
    using Held = std::uint32_t;

    struct Pad {
        sdl::Owned<SDL_GameController> controller;
        Held byButton = 0;
        Held byAxis = 0;
    };

    void plugIn(int deviceIndex);
    void move(Pad& pad, int axis, int value) const;

    sdl::Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    int threshold_;
    std::map<SDL_JoystickID, Pad> pads_;
    std::vector<std::string> notices_;
};

} // namespace palmkvm
