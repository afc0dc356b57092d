#pragma once

#include "replay/module.hpp"

#include <optional>

namespace palmkvm::check {

struct Options {
    std::uint32_t seed = 1; ///< Of the first run; each run after it takes the next.
    int runs = 8;
    int seconds = 120; ///< Of device time, a run.
    /// An input file or a recording to play as well.
    std::optional<std::filesystem::path> input;
    std::filesystem::path recordings = "."; ///< The folder for those that show a fault.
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
std::vector<Finding> examine(const Module& game, const Options& options);

} // namespace palmkvm::check
