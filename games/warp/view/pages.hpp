#pragma once

// The screens outside play. They expect any level's sheet in the offscreen window.

#include "rules/levels.hpp"

namespace warp {

constexpr int helpPages = 4;

void drawTitlePicture();
void twinkle(int frame);
/// These two return their headings.
std::string_view drawHelpPage(int page);
std::string_view drawEndingPage(int score);

/// On a black screen, with that level's sheet loaded.
void drawBriefing(const Level& level);

} // namespace warp
