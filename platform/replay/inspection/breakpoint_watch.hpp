#pragma once

#include "replay/inspection/inspection.hpp"
#include "replay/inspection/subject.hpp"

namespace palmkvm {

/// Tests each frame against the breakpoints.
class BreakpointWatch final : public Observer {
public:
    explicit BreakpointWatch(Subject subject) : subject_(std::move(subject)) {}

    void set(const Breakpoints& breakpoints);
    /// Only the breakpoints on writes and lines need to hear of calls.
    bool needsToObserve() const { return breakpoints_.write || !breakpoints_.lines.empty(); }

    void spent(Work work, Micros cost, SourceLine at) override;
    void wroteBitmap(BitmapId bitmap, int firstWord, int count) override;
    /// Why play should stop after this frame, if it should.
    std::optional<std::string> check(const Frame& frame, const Surface& before,
                                     const Surface& after);

private:
    Subject subject_;
    Breakpoints breakpoints_;
    std::set<CodePoint> clear_;      ///< Points that are known to have no breakpoint.
    std::optional<std::string> hit_; ///< What this frame has done to hit one.
};

} // namespace palmkvm
