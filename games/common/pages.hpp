#pragma once

// The shell's full-screen pages.

#include "common/shell.hpp"

namespace arcade {

/// Stands in for a page's hint while there are changes that could not be written.
constexpr std::string_view saveFailedHint = "Your scores could not be saved!";

/// Waits for a fresh press of fire or pause, or a tap, or until `millis` have passed. It is deaf
/// at first, since a player whose game has just ended may still be hammering the buttons.
void awaitDismissal(Console& console, std::optional<int> millis = std::nullopt);

void showHelp(Console& console, Game& game, int pages);
void showEnding(Console& console, Game& game);
/// Follows the store while it shows. The marked entry, if any, is the score just made.
void showScores(Console& console, const RecordStore& store, const GameInfo& info,
                const std::optional<HighScore>& marked = std::nullopt);

/// Lets the player change `name`, by a grid of letters or by writing. It is kept up to date
/// throughout, so that Home can save it.
void enterName(Console& console, std::string& name, int score, int place);

/// Clears the screen to a frame, with a heading above `pageArea` and a hint below it.
void drawPageFrame(std::string_view heading, std::string_view hint);

} // namespace arcade
