#pragma once

// Which buttons are down, worked out from keyDown alone. KVM has no key-up, but a held button
// repeats, so one that has fallen silent has been let go. The game must be built with
// `KEY_REPEAT 20 20`.

#include "common/area.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace arcade {

using Millis = std::int64_t;

/// The rocker; hard2 and hard3; hard4; hard1 and Menu.
enum class Key : std::uint8_t { up, down, left, right, fire, pause };
constexpr int keyCount = 6;

class KeySet {
public:
    constexpr bool has(Key key) const { return (bits_ & bit(key)) != 0; }
    constexpr void add(Key key) { bits_ |= bit(key); }
    constexpr bool any() const { return bits_ != 0; }
    friend constexpr bool operator==(KeySet, KeySet) = default;

private:
    static constexpr unsigned bit(Key key) { return 1U << static_cast<unsigned>(key); }
    unsigned bits_ = 0;
};

/// What the player did during one frame. It is plain data, so a bot or a test can make one up.
struct Input {
    KeySet held;    ///< Down now. The shortest tap counts as held for one frame.
    KeySet pressed; ///< Went down since the last frame. Repeats do not count.
    /// Of the directions that are held, the one that was pressed last.
    std::optional<Key> direction;
    std::optional<Point> tap; ///< Where the pen came down since the last frame.
    std::optional<Point> pen; ///< Where the pen is, while it is down.

    /// Each is -1, 0 or 1.
    int dx() const { return (held.has(Key::right) ? 1 : 0) - (held.has(Key::left) ? 1 : 0); }
    int dy() const { return (held.has(Key::down) ? 1 : 0) - (held.has(Key::up) ? 1 : 0); }
};

/// Turns a stream of keyDown events into presses and held buttons.
class Buttons {
public:
    static constexpr Millis repeatPeriod = 20;

    void keyDown(Key key, Millis now);
    /// The buttons' part of a frame's input. Each press is reported once. Call it on waking,
    /// when every event has been handled.
    Input take(Millis now);

private:
    static constexpr Millis longAgo = -1'000'000;

    /// The time from one repeat of a held button to its next.
    Millis repeatInterval(Millis now) const;

    struct History {
        Millis heard = longAgo;
        int pressNumber = 0;
    };
    std::array<History, keyCount> keys_{};
    KeySet pressed_;
    int presses_ = 0;
};

} // namespace arcade
