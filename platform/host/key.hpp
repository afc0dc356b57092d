#pragma once

#include <SDL.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace palmkvm {

/// A key by its position, with the modifiers held; or a gamepad's button or trigger.
struct Key {
    enum class Device : std::uint8_t { keyboard, pad };
    enum Modifiers : std::uint8_t { ctrl = 1, alt = 2, shift = 4 };
    /// The triggers count as two more buttons.
    static constexpr int leftTrigger = SDL_CONTROLLER_BUTTON_MAX, rightTrigger = leftTrigger + 1;

    static constexpr Key onKeyboard(SDL_Scancode code, int modifiers = 0) {
        return {Device::keyboard, code, modifiers};
    }
    static constexpr Key onPad(int button) { return {Device::pad, button}; }

    Device device{};
    int code = 0;
    int modifiers = 0;

    constexpr Key bare() const { return {device, code}; }
    bool operator==(const Key&) const = default;
};

/// Other names for the signs that mean something in the settings file.
constexpr std::array<std::pair<char, std::string_view>, 4> signNames{
    {{',', "Comma"}, {'#', "Hash"}, {'\'', "Apostrophe"}, {'`', "Grave"}}};

/// From SDL's names in any case, as in "Left Shift", "Ctrl+S" and "pad:start".
std::optional<Key> keyNamed(std::string_view name);

/// The reverse, for the settings file.
std::string nameOf(Key key);

/// What is printed on the key in the user's layout, for showing.
std::string labelOf(Key key);

} // namespace palmkvm
