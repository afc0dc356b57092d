#pragma once

#include "handheld/pad.hpp"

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
    /// A keyboard's codes are USB's usage numbers, as SDL's scancodes are. These have a meaning
    /// here.
    static constexpr int enter = 40, escape = 41, space = 44;
    static constexpr int leftCtrl = 224, leftShift = 225, leftAlt = 226;
    static constexpr int rightCtrl = 228, rightShift = 229, rightAlt = 230;

    static constexpr Key onKeyboard(int code, int modifiers = 0) {
        return {Device::keyboard, code, modifiers};
    }
    static constexpr Key onPad(PadButton button) { return {Device::pad, static_cast<int>(button)}; }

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
