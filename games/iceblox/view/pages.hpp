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

/// A panel, above the shell's announcement, of the cups that are won with this level cleared.
void drawCupsWon(int levelNumber);

/// On a black screen, names the level, shows how far it is to the next cup, and parades its flames.
/// Fire or a tap cuts it short.
void showChase(arcade::Console& console, int levelNumber);

} // namespace iceblox
