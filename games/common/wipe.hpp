#pragma once

// A curtain between scenes. Each way takes about a third of a second.

#include "common/console.hpp"

namespace arcade {

/// Draws black curtains in from both sides, until `area` is all black.
void closeCurtain(Console& console, Area area = wholeScreen);

/// Parts them from the middle. `paint` draws the whole scene; it is called at each step, under a
/// draw region that it must leave alone.
void openCurtain(Console& console, const std::function<void()>& paint, Area area = wholeScreen);

} // namespace arcade
