#pragma once

#include "replay/history/recording.hpp"
#include "replay/run/program.hpp"

namespace palmkvm {

enum ExitStatus { success = 0, gameFailed = 1, badCall = 2 };

/// What the command line says of a run, in the window or headless.
struct RunOptions {
    using Path = std::optional<std::filesystem::path>;

    std::string game;
    std::string mainClass;
    std::vector<std::string> arguments;
    bool force = false;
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

struct RunPlan {
    /// The one named, or else the one that the recording names. Null for the launcher.
    ProgramPtr game;
    /// The input, if any, with the start that the options give it.
    Recording history;
};

/// Reads the inputs and checks the outputs, touching none. Throws std::runtime_error where the
/// options contradict a recording's own start, or would destroy a file.
RunPlan planRun(const RunOptions& options);

} // namespace palmkvm
