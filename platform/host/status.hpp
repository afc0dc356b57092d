#pragma once

// What the window says: the two lines beneath the device, and messages above them.

#include "host/input_map.hpp"
#include "host/player.hpp"

namespace palmkvm {

struct Status {
    /// A key and what it does, or a state and its value.
    struct Hint {
        std::string bright;
        std::string dim;
        bool operator==(const Hint&) const = default;
    };
    using Line = std::vector<Hint>;

    /// Each in order of importance: what does not fit is left out.
    std::array<Line, 2> lines;
    /// Why the game has stopped.
    std::string alarm;
    std::vector<std::string> notices;
    ShareDone progress;

    bool operator==(const Status&) const = default;
};

struct StatusFlags {
    Player::Mode mode;
    bool recordingGif = false;
    bool muted = false;
};

/// `player` is null on the launcher.
Status statusOf(const Player* player, const InputMap& input, const StatusFlags& flags);
Status statusOfWait(ShareDone progress);

void drawStatus(SDL_Renderer& renderer, const Layout& layout, const Status& status);

} // namespace palmkvm
