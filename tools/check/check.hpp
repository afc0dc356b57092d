#pragma once

#include "check/trial.hpp"

namespace palmkvm::check {

struct Finding {
    /// A note is worth knowing, and does not fail the check.
    enum class Verdict { fine, note, fault };

    std::string_view topic;
    Verdict verdict = Verdict::fine;
    std::string text;
    std::string cure;
    std::optional<std::filesystem::path> recording;
};

/// At least one finding on each topic: imports, replay, failures, endings, budget, heap and
/// Palm OS. With `options.recordings`, the worst frame over budget gets a recording too.
std::vector<Finding> examine(const ProgramPtr& game, const Options& options);

} // namespace palmkvm::check
