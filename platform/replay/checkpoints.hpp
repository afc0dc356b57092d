#pragma once

#include "replay/run_process.hpp"

#include <map>

namespace palmkvm {

/// Copies of a run's process, each stopped between two frames. They share all memory that has not
/// changed. There are at most `limit`: dense near the frame in view, and ever sparser away from it.
class Checkpoints {
public:
    static constexpr std::size_t limit = 48;

    /// `start` has not yet run, and is kept for good.
    explicit Checkpoints(RunProcess start) { stopped_.emplace(0, std::move(start)); }

    /// The latest one at which no more than `framesEnded` frames have ended.
    const RunProcess& atOrBefore(FrameNumber framesEnded) const {
        return std::prev(stopped_.upper_bound(framesEnded))->second;
    }
    void add(const RunProcess& run);
    void dropAfter(FrameNumber framesEnded) {
        stopped_.erase(stopped_.upper_bound(framesEnded), stopped_.end());
    }

private:
    std::map<FrameNumber, RunProcess> stopped_;
};

} // namespace palmkvm
