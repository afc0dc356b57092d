#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace palmkvm {

/// In SDL's order, with the triggers as two more buttons.
enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    back,
    guide,
    start,
    leftStick,
    rightStick,
    leftShoulder,
    rightShoulder,
    up,
    down,
    left,
    right,
    misc,
    paddle1,
    paddle2,
    paddle3,
    paddle4,
    touchpad,
    leftTrigger,
    rightTrigger
};

/// As settings and a game's KEYS spell them.
constexpr std::array<std::string_view, 23> padButtonNames{"a",
                                                          "b",
                                                          "x",
                                                          "y",
                                                          "back",
                                                          "guide",
                                                          "start",
                                                          "leftstick",
                                                          "rightstick",
                                                          "leftshoulder",
                                                          "rightshoulder",
                                                          "dpup",
                                                          "dpdown",
                                                          "dpleft",
                                                          "dpright",
                                                          "misc1",
                                                          "paddle1",
                                                          "paddle2",
                                                          "paddle3",
                                                          "paddle4",
                                                          "touchpad",
                                                          "lefttrigger",
                                                          "righttrigger"};

struct PadChange {
    int pad = 0; ///< The host's number for it.
    PadButton button{};
    bool down = false;
    bool operator==(const PadChange&) const = default;
};

/// Turns all that one gamepad does into buttons going down and up. The left stick is a second
/// d-pad.
class Pad {
public:
    enum class Axis : std::uint8_t { leftX, leftY, leftTrigger, rightTrigger };
    static constexpr int usualDeadZone = 35;

    explicit Pad(int number, int deadZonePercent = usualDeadZone)
        : number_(number), threshold_(deadZonePercent / 100.0) {}

    void set(PadButton button, bool down) { byButton_[static_cast<std::size_t>(button)] = down; }
    /// `travel` runs from -1 to 1.
    void move(Axis axis, double travel);
    void releaseAll() { byButton_ = byAxis_ = {}; }
    /// Since this was last called.
    std::vector<PadChange> takeChanges();

private:
    using Held = std::bitset<padButtonNames.size()>;

    int number_;
    double threshold_;
    Held byButton_, byAxis_, reported_;
};

} // namespace palmkvm
