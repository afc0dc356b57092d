#pragma once

#include "replay/history/recording.hpp"
#include "replay/run/runner.hpp"

namespace palmkvm::check {

/// How a program is tried by `check` and `compare`.
struct Options {
    std::uint32_t seed = 1; ///< Of the first run; each run after it takes the next.
    int runs = 8;
    int seconds = 120; ///< Of device time, a run.
    std::string mainClass;
    std::vector<std::string> arguments;
    /// An input file or a recording to play.
    std::optional<std::filesystem::path> input;
    /// The folder for the files that show what is found; without it, the current one.
    std::optional<std::filesystem::path> recordings;

    /// A start with that class and those arguments.
    Start start() const { return {.mainClass = mainClass, .arguments = arguments}; }
    /// Throws std::runtime_error for a bad file.
    Recording loadInput() const;
    /// Makes the folder, too.
    std::filesystem::path outputPath(const std::string& name) const;
};

/// Plays a plan in a new process, to its end or the request's sooner limit.
Reply play(const ProgramPtr& program, const Recording& plan, Request request = {});

/// Writes a play of that plan as far as the end of frame `last`, or into the failure that cut it
/// short. It replaces only an earlier recording.
void writeRecording(const std::filesystem::path& path, const Program& program,
                    const Recording& plan, const Reply& played, FrameNumber last);

/// How the play ended, as in "exited".
std::string_view endingOf(const Reply& played);

} // namespace palmkvm::check
