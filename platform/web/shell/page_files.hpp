#pragma once

// The page's files lie in Emscripten's file system, in memory. The script puts the site's games
// there, and keeps the player's folder in step with the browser's storage.

#include "handheld/handheld.hpp"
#include "web/shell/page_loop.hpp"

namespace palmkvm::web {

/// How each game starts, and what the launcher offers.
PlayOptions playOptionsFor(const JavaReader& readJava);

/// Starts what the page opens with: the run that this tab had when it was unloaded, if its game is
/// still here, or else the page's one game. Throws std::runtime_error.
void startFirstGame(Handheld& handheld, const Library& library);

/// Does what a file that the player has dropped or picked calls for: a database is imported, a
/// recording is run to its end, and a program is installed and started. Throws std::runtime_error.
void openBroughtFile(const std::string& name, const Bytes& contents, Handheld& handheld,
                     const PlayOptions& options);

} // namespace palmkvm::web
