#pragma once

// How the LCD is shown. A look never changes what a game sees, nor a frame's hash.

#include "images/color.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace palmkvm {

enum class Look : std::uint8_t { tinted, plain, backlight, authentic };

struct LookInfo {
    Look look;
    std::string_view name;
    Color paper;
    Color ink;

    /// `shade` runs from 0 for paper to 255 for ink.
    constexpr Color color(int shade) const {
        const auto mix = [shade](int from, int to) {
            return static_cast<std::uint8_t>(from + (to - from) * shade / 255);
        };
        return {mix(paper.red, ink.red), mix(paper.green, ink.green), mix(paper.blue, ink.blue)};
    }
};

constexpr std::array<LookInfo, 4> looks{{
    {Look::tinted, "tinted", {0xBC, 0xC8, 0xA8}, {0x1A, 0x24, 0x1E}},
    {Look::plain, "plain", {0xFF, 0xFF, 0xFF}, {0x00, 0x00, 0x00}},
    {Look::backlight, "backlight", {0x6C, 0xE4, 0xB4}, {0x06, 0x2A, 0x24}},
    {Look::authentic, "authentic", {0xA6, 0xB2, 0x94}, {0x24, 0x2E, 0x2C}},
}};

constexpr const LookInfo& info(Look look) {
    return looks[static_cast<std::size_t>(look)];
}

/// What the power button changes the LCD to from `shown`, for a user who has `chosen` a look.
constexpr Look withBacklightSwitched(Look shown, Look chosen) {
    return shown != Look::backlight    ? Look::backlight
           : chosen != Look::backlight ? chosen
                                       : Look::tinted;
}

constexpr Look after(Look look) {
    return looks[(static_cast<std::size_t>(look) + 1) % looks.size()].look;
}

} // namespace palmkvm
