#pragma once

#include "handheld/layout.hpp"
#include "handheld/look.hpp"

#include <string>

namespace palmkvm {

/// art/skin.svg.
extern const std::string_view skinArt;

/// What the device lies on, and what its buttons lie on in wings.
constexpr Color backdrop{0x1B, 0x1E, 0x25}, wingColor{0xBC, 0xC3, 0xCC};

/// The case, or for wings the buttons alone, all of them up or all of them down.
std::string skinSvg(Look look, bool pressed, Casing casing);

/// As "#rrggbb".
std::string hexOf(Color color);

} // namespace palmkvm
