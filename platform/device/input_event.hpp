#pragma once

#include "device/bytes.hpp"
#include "device/device_time.hpp"
#include "device/geometry.hpp"
#include "device/named.hpp"

#include <array>
#include <optional>
#include <string>
#include <variant>

namespace palmkvm {

enum class Button : std::uint8_t {
    up,
    down,
    hard1,
    hard2,
    hard3,
    hard4,
    menu,
    calc,
    home,
    find,
    power
};

struct ButtonInfo {
    Button button;
    std::string_view name; ///< As input files, settings and key bindings spell it.
    int keyCode;           ///< What keyDown receives.
    Rect silkScreen;       ///< Its place on the 160x220 digitizer; empty for a real button.
};

constexpr std::array<ButtonInfo, 11> buttons{{
    {Button::up, "up", 11, {}},
    {Button::down, "down", 12, {}},
    {Button::hard1, "hard1", 516, {}},
    {Button::hard2, "hard2", 517, {}},
    {Button::hard3, "hard3", 518, {}},
    {Button::hard4, "hard4", 519, {}},
    {Button::menu, "menu", 261, Rect::sized(0, 192, 27, 28)},
    {Button::calc, "calc", 267, Rect::sized(133, 164, 27, 28)},
    {Button::home, "home", 264, Rect::sized(0, 164, 27, 28)},
    {Button::find, "find", 266, Rect::sized(133, 192, 27, 28)},
    {Button::power, "power", 520, {}},
}};

constexpr Rect digitizerBounds{0, 0, screenSize, 220};

constexpr const ButtonInfo& info(Button button) {
    return buttons[static_cast<std::size_t>(button)];
}

/// `name` is in lower case.
constexpr std::optional<Button> buttonNamed(std::string_view name) {
    const ButtonInfo* row = rowNamed(buttons, name);
    return row != nullptr ? std::optional(row->button) : std::nullopt;
}

constexpr std::optional<Button> silkButtonAt(Point point) {
    for (const ButtonInfo& each : buttons) {
        if (each.silkScreen.contains(point)) {
            return each.button;
        }
    }
    return std::nullopt;
}

/// What a person can do to the device.
namespace input {

struct Press {
    Button button;
    bool operator==(const Press&) const = default;
};
struct Release {
    Button button;
    bool operator==(const Release&) const = default;
};
/// One Graffiti stroke, as a Windows-1252 code.
struct Stroke {
    static constexpr std::uint8_t backspace = 8, newline = 10, cursorLeft = 28, cursorRight = 29;
    std::uint8_t code;
    bool operator==(const Stroke&) const = default;
};
/// The pen comes down at, or moves to, a point of the digitizer.
struct Pen {
    Point at;
    bool operator==(const Pen&) const = default;
};
struct Lift {
    bool operator==(const Lift&) const = default;
};
struct Beam {
    static constexpr std::size_t sizeLimit = 128 * 1024;
    Bytes data;
    bool operator==(const Beam&) const = default;
};

/// A HotSync: the device is given a whole .pdb file, in place of any database of its name.
struct PutDatabase {
    Bytes file;
    bool operator==(const PutDatabase&) const = default;
};
struct RemoveDatabase {
    std::string name;
    bool operator==(const RemoveDatabase&) const = default;
};

using Action = std::variant<Press, Release, Stroke, Pen, Lift, Beam, PutDatabase, RemoveDatabase>;

} // namespace input

struct InputEvent {
    Millis time{};
    input::Action action;
    bool operator==(const InputEvent&) const = default;
};

} // namespace palmkvm
