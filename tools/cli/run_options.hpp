#pragma once

#include "replay/module.hpp"
#include "replay/recording.hpp"

namespace palmkvm {

enum ExitStatus { success = 0, gameFailed = 1, badCall = 2 };

/// What the command line says of a run, in the window or headless.
struct RunOptions {
    using Path = std::optional<std::filesystem::path>;

    std::string game;
    bool headless = false;
    bool debug = false;
    bool summary = false;
    bool resume = false;
    bool watch = false;
    std::optional<FrameNumber> frames;
    std::optional<Millis::rep> clock;
    std::optional<std::string> device;
    std::size_t raster = 0; ///< Among rasterVariants().
    Path input;
    Path record;
    Path screenshot;
    Path gif;
    Path trace;
    Path dataDir;
};

/// The input, if any, with the start that the options give it. Throws std::runtime_error where
/// they contradict a recording's own start, or would overwrite the input.
Recording historyFor(const RunOptions& options);

/// The game named, or else the one that the recording names.
Module gameFor(const RunOptions& options, const Recording& history);

} // namespace palmkvm
