#pragma once

#include "replay/run/runner.hpp"

#include <map>

namespace palmkvm {

/// Copies of a run, each stopped between two frames. Forked ones share all memory that has not
/// changed. There are at most `limit`: dense near the frame in view, and ever sparser away from it.
class Checkpoints {
public:
    static constexpr std::size_t limit = 48;

    /// The latest one at which no more than `framesEnded` frames have ended. Null if there is none.
    Runner* atOrBefore(FrameNumber framesEnded) const {
        const auto after = stopped_.upper_bound(framesEnded);
        return after != stopped_.begin() ? std::prev(after)->second.get() : nullptr;
    }
    /// Keeps a copy of the run, if it can be copied. The first and last are never evicted.
    void add(const Runner& run);
    void dropAfter(FrameNumber framesEnded) {
        stopped_.erase(stopped_.upper_bound(framesEnded), stopped_.end());
    }

private:
    std::map<FrameNumber, std::unique_ptr<Runner>> stopped_;
};

} // namespace palmkvm
