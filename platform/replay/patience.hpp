#pragma once

#include "device/frame.hpp"

#include <functional>
#include <optional>

namespace palmkvm {

using HostClock = std::chrono::steady_clock;

/// How much of a replay is done, from 0 to 1. None where the wait is for the game itself.
using ShareDone = std::optional<float>;

/// Called many times a second during a wait that is long enough to notice. It keeps the window
/// alive, and returns false to give up. It must not call back into whatever is waiting, other than
/// to read.
using Patience = std::function<bool(ShareDone progress)>;

/// Asks whether to go on with a job, but only once it has become a long one.
class Progress {
public:
    Progress(const Patience& patience, FrameNumber first, FrameNumber last)
        : patience_(patience), first_(first), last_(last) {}

    float shareAt(FrameNumber frame) const {
        return static_cast<float>(frame - first_) / static_cast<float>(last_ - first_);
    }

    bool goOnAt(FrameNumber frame) {
        if (!patience_ || HostClock::now() < nextAsk_) {
            return true;
        }
        const bool answer = patience_(shareAt(frame));
        nextAsk_ = HostClock::now() + 40ms;
        return answer;
    }

private:
    const Patience& patience_;
    FrameNumber first_;
    FrameNumber last_;
    HostClock::time_point nextAsk_ = HostClock::now() + 150ms;
};

} // namespace palmkvm
