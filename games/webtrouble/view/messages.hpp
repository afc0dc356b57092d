#pragma once

// The message windows. Each leaves it to the caller to wait, and to paint over it.

#include "rules/round.hpp"

namespace webtrouble {

/// The level's name and its monsters, on the empty night sky. Their sheet must be loaded.
void drawLevelCard(const Round& round);
/// Why a life was lost, and how many are left.
void drawLossWindow(const Round& round);
/// What the time left is worth.
void drawClearedWindow(const Round& round);

} // namespace webtrouble
