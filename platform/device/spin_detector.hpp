#pragma once

#include "device/observer.hpp"

#include <set>
#include <utility>

namespace palmkvm {

/// Where a program's own computation is free, as under `palmkvm compare`, no time slice ever runs
/// out. This tells a loop that only waits for another thread from work that will end.
class SpinDetector {
public:
    /// Counts one free step. True if it should be taken for a yield.
    bool step(Micros now, SourceLine at) {
        if (std::exchange(since_, now) != now) {
            steps_ = 0;
        }
        if (++steps_ < stepsInAKnownSpin ||
            (steps_ < stepsInASpin && !known_.contains({at.file, at.line}))) {
            return false;
        }
        known_.insert({at.file, at.line});
        steps_ = 0;
        return true;
    }

private:
    /// Some twenty seconds' work on a Palm.
    static constexpr int stepsInASpin = 300'000;
    static constexpr int stepsInAKnownSpin = 1000;

    Micros since_{};
    int steps_ = 0;
    std::set<std::pair<const char*, int>> known_;
};

} // namespace palmkvm
