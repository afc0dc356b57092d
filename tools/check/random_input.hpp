#pragma once

#include "device/input_event.hpp"

#include <vector>

namespace palmkvm::check {

/// Taps, holds, chords, strokes of the pen and typing, the same for a seed on every machine. It has
/// no Home or power. The four application buttons would leave most programs, so they are optional.
std::vector<InputEvent> randomInput(std::uint32_t seed, Millis length, bool applicationButtons);

} // namespace palmkvm::check
