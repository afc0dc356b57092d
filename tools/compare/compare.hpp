#pragma once

// With a program's own computation free, an original and a right port do the same things at the
// same times. docs/comparing.md says what is compared.

#include "check/trial.hpp"

namespace palmkvm::compare {

/// One of the two programs, where they part.
struct Side {
    ProgramPtr program;
    /// From the start through that frame.
    Reply played;
    /// What it did there. None if it did nothing more.
    std::optional<Effect> effect;
    FrameNumber frame = 0;
};

struct Difference {
    std::string run; ///< Such as "seed-3".
    Recording plan;
    std::size_t index = 0; ///< The effects that agreed before it.
    std::array<Side, 2> sides;
};

struct Result {
    std::optional<Difference> difference;
    int runs = 0;
    Micros played{};
    std::map<EffectKind, std::size_t> agreed;
    /// What the play reached of the original. A module has no methods to tell of.
    std::vector<MethodReached> methods;
    std::size_t places = 0;
};

/// Plays `options.input`, or else random input, to the first difference.
Result compare(const ProgramPtr& original, const ProgramPtr& port, const check::Options& options);

/// What the original and the port each did at the difference, and where, in a few lines.
std::string describe(const Difference& difference);
/// What agreed, and how much of the original that covers.
std::string describeAgreement(const Result& result);

struct Evidence {
    std::array<std::filesystem::path, 2> recordings;
    std::filesystem::path picture;
};
/// Leaves a recording of each program, and a picture of their two screens and where they differ.
Evidence writeEvidence(const Difference& difference, const check::Options& options);

} // namespace palmkvm::compare
