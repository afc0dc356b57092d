#pragma once

#include "device/frame.hpp"
#include "replay/run/host_clock.hpp"

#include <functional>
#include <optional>

namespace palmkvm {

/// How much of a replay is done, from 0 to 1. None where the wait is for the game itself.
using ShareDone = std::optional<float>;

/// Called many times a second during a wait that is long enough to notice. It keeps the window
/// alive, and returns false to give up. It must not call back into whatever is waiting, other than
/// to read.
using ProgressCallback = std::function<bool(ShareDone progress)>;

/// Asks whether to go on with a job, but only once it has become a long one. The job goes from
/// `first` to `last` in any unit, such as frames.
class Progress {
public:
    Progress(const ProgressCallback& callback, std::int64_t first, std::int64_t last)
        : callback_(callback), first_(first), last_(last) {}

    float shareAt(std::int64_t place) const {
        return std::min(static_cast<float>(place - first_) / static_cast<float>(last_ - first_),
                        1.F);
    }

    bool goOnAt(std::int64_t place) {
        if (!callback_ || HostClock::now() < nextAsk_) {
            return true;
        }
        const bool answer = callback_(shareAt(place));
        nextAsk_ = HostClock::now() + 40ms;
        return answer;
    }

private:
    const ProgressCallback& callback_;
    std::int64_t first_;
    std::int64_t last_;
    HostTime nextAsk_ = HostClock::now() + 150ms;
};

} // namespace palmkvm
