#pragma once

#include "replay/session/session.hpp"
#include "replay/storage/library.hpp"

namespace palmkvm {

class SidePanel;

struct WindowOptions {
    /// With none, the window opens on the launcher.
    ProgramPtr game;
    /// What the launcher offers, and where a file that is dropped on it goes.
    Library library = Library();
    /// How each game starts. Only the first gets `recordTo`, and only `game` the arguments.
    SessionOptions session;
    /// Start each game at the time of day, in place of the clock of `session`.
    bool realClock = true;
    /// Where `game` plays an input file or a recording, it starts by these alone.
    std::optional<SessionOptions> playback;
    /// Reload a game when its files change.
    bool watch = false;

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
