#pragma once

#include "handheld/actions.hpp"

#include <vector>

namespace palmkvm {

/// What a mouse or a finger can press, in the host's pixels.
struct Face {
    struct Control {
        KeyAction action{};
        /// Where areas overlap, as at a d-pad's corners, one finger holds each of them.
        Rect area;
        bool operator==(const Control&) const = default;
    };

    Rect lcd;
    std::vector<Control> controls;

    std::vector<KeyAction> actionsAt(Point pixel) const;
    /// The point of the digitizer that is nearest to a pixel.
    Point toDigitizer(Point pixel) const;

    bool operator==(const Face&) const = default;
};

} // namespace palmkvm
