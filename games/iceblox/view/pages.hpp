#pragma once

// The screens around play: the title, the help, and the chase that opens each level.

#include "common/console.hpp"

#include <string_view>

namespace iceblox {

constexpr int helpPages = 3;

void drawTitlePicture();
void flickerTitle(int frame);

/// Returns the heading.
std::string_view drawHelpPage(int page);

/// On a black screen, names the level and parades its flames. Fire or a tap cuts it short.
void showChase(arcade::Console& console, int levelNumber);

} // namespace iceblox
