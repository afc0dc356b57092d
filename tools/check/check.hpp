#pragma once

#include "replay/run/program.hpp"

#include <optional>

namespace palmkvm::check {

struct Options {
    std::uint32_t seed = 1; ///< Of the first run; each run after it takes the next.
    int runs = 8;
    int seconds = 120; ///< Of device time, a run.
    std::string mainClass;
    std::vector<std::string> arguments;
    /// An input file or a recording to play as well.
    std::optional<std::filesystem::path> input;
    /// The folder for the recordings that show faults; without it, the current one. With it, the
    /// worst frame over budget gets one too.
    std::optional<std::filesystem::path> recordings;
};

struct Finding {
    /// A note is worth knowing, and does not fail the check.
    enum class Verdict { fine, note, fault };

    std::string_view topic;
    Verdict verdict = Verdict::fine;
    std::string text;
    std::string cure;
    std::optional<std::filesystem::path> recording;
};

/// At least one finding on each topic: imports, replay, failures, budget, heap and Palm OS.
std::vector<Finding> examine(const ProgramPtr& game, const Options& options);

} // namespace palmkvm::check
