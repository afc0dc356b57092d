#pragma once

// What the library's drawing calls share with the Shortcut, which stands in for the usual ones.

#include "device/machine.hpp"

namespace kvm::detail {

/// Rectangles have one gray, and lines and borders another.
template <palmkvm::Ink gray>
palmkvm::Ink inkFor(int mode) {
    using enum palmkvm::Ink;
    static constexpr std::array inks{black, black, gray, white, invert};
    return inks[static_cast<unsigned>(mode) < inks.size() ? mode : 0];
}

/// Fills the Shortcut's tables. That must precede the first drawing call's payment, which opens it.
void prepareShortcut(palmkvm::Machine& machine);
/// Follows a change of the draw region.
void aimShortcut(palmkvm::Display& display);

} // namespace kvm::detail
