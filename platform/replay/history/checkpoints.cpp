#include "replay/history/checkpoints.hpp"

#include <cmath>

namespace palmkvm {

void Checkpoints::add(const Runner& run) {
    const FrameNumber here = run.state().framesEnded;
    if (std::unique_ptr<Runner> copy = stopped_.contains(here) ? nullptr : run.copy()) {
        stopped_.emplace(here, std::move(copy));
    }
    if (stopped_.size() <= limit) {
        return;
    }
    // Out goes the one that leaves the smallest gap for its distance from here.
    auto leastMissed = stopped_.end();
    double leastGap = HUGE_VAL;
    for (auto each = std::next(stopped_.begin()); std::next(each) != stopped_.end(); ++each) {
        const double gap = (std::next(each)->first - std::prev(each)->first) /
                           std::sqrt(std::abs(each->first - here) + 1e-9);
        if (gap < leastGap) {
            leastGap = gap;
            leastMissed = each;
        }
    }
    stopped_.erase(leastMissed);
}

} // namespace palmkvm
