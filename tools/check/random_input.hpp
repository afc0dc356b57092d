#pragma once

#include "device/input_event.hpp"

#include <vector>

#include <span>

namespace palmkvm::check {

/// Taps, holds, chords, strokes of the pen and typing, the same for a seed on every machine. It has
/// no Home or power. The four application buttons would leave most programs, so they are optional.
std::vector<InputEvent> randomInput(std::uint32_t seed, Millis length, bool applicationButtons);

/// What a person would see before making a move.
struct Situation {
    bool applicationButtons = false; ///< The program takes them.
    std::span<const Rect> labels;    ///< Text and borders, which may be buttons.
};

/// A few seconds of input in one manner, such as taps alone or one button held, with all let go by
/// `until`. Runs that keep to one manner for a while go further than an even mixture.
std::vector<InputEvent> randomMove(std::uint32_t seed, Millis from, Millis until,
                                   Situation situation);

} // namespace palmkvm::check
