#pragma once

// The shell's full-screen pages.

#include "common/shell.hpp"

namespace arcade {

/// Waits for a fresh press of fire or pause, or a tap, or until `millis` have passed. It is deaf
/// at first, since a player whose game has just ended may still be hammering the buttons.
void awaitDismissal(Console& console, std::optional<int> millis = std::nullopt);

void showHelp(Console& console, Game& game, int pages);
void showEnding(Console& console, Game& game);
/// The marked place, if any, is the score just made.
void showScores(Console& console, const Records& records, std::string_view levelWord,
                std::optional<int> marked = std::nullopt);

/// Lets the player change `name`, by a grid of letters or by writing. It is kept up to date
/// throughout, so that Home can save it.
void enterName(Console& console, std::string& name, int score, int place);

/// Clears the screen to a frame, with a heading above `pageArea` and a hint below it.
void drawPageFrame(std::string_view heading, std::string_view hint);

} // namespace arcade
