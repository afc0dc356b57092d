#pragma once

#include "replay/session.hpp"

namespace palmkvm {

class SidePanel;

struct WindowOptions {
    /// With none, the window opens on the launcher.
    std::optional<Module> game;
    /// How each game starts. Only the first gets `recordTo`.
    SessionOptions session;
    /// Start each game at the time of day, in place of the clock of `session`.
    bool realClock = true;
    /// Where `game` plays an input file or a recording, it starts by these alone.
    std::optional<SessionOptions> playback;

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
