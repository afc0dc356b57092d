#pragma once

#include "handheld/game_list.hpp"

namespace palmkvm {

class SidePanel;

struct WindowOptions {
    PlayOptions play;

    /// Go to the end of the history, and wait there for the player.
    bool resume = false;
    /// Open paused at this frame.
    std::optional<FrameNumber> startAt;
    /// Close once this many frames have ended, or the game has.
    std::optional<FrameNumber> closeAfter;
    bool openPanel = false;

    std::optional<std::filesystem::path> gif;
    /// Of the screen as the window closes.
    std::optional<std::filesystem::path> screenshot;
};

/// Runs the window until it is closed, and returns 1 if it closed on a game that had failed, else
/// 0. Throws std::runtime_error where there is no display, a file is bad, or what a game has stored
/// cannot be saved in the end.
int runWindow(WindowOptions options, SidePanel& panel);

} // namespace palmkvm
