#pragma once

// What a host says of the keys in force and of the state of play.

#include "handheld/input_map.hpp"
#include "handheld/player.hpp"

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

/// A line of the help.
struct KeyLine {
    std::string label;
    std::string keys;
};

/// The Palm's buttons and every key for each. What the game has a word for comes first.
std::vector<KeyLine> buttonKeys(const Bindings& bindings, Key::Device device);
/// The keys that steer, as "Arrows" or "WASD".
std::string steeringLabel(const Bindings& bindings, Key::Device device);
/// The names of the first few.
std::string keysLabel(const std::vector<Key>& keys, std::size_t most = 1);

} // namespace palmkvm
