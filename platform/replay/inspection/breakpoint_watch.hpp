#pragma once

#include "replay/inspection/inspection.hpp"
#include "replay/inspection/subject.hpp"

#include <array>
#include <unordered_set>

namespace palmkvm {

/// Tests each frame against the breakpoints.
class BreakpointWatch final : public Observer {
public:
    explicit BreakpointWatch(Subject subject) : subject_(std::move(subject)) {}

    void set(const Breakpoints& breakpoints);
    /// Only the breakpoints on writes and lines need to hear of calls.
    bool needsToObserve() const { return breakpoints_.write || !breakpoints_.lines.empty(); }

    bool countsTime() const override { return !breakpoints_.lines.empty(); }
    void spent(Work work, Micros cost, SourceLine at) override;
    void wrote(const WordWrite& write) override;
    /// Why play should stop after this frame, if it should.
    std::optional<std::string> check(const Frame& frame, const Surface& before,
                                     const Surface& after);

private:
    /// Notes the hit, if the point has a breakpoint.
    bool hits(CodePoint point);

    Subject subject_;
    Breakpoints breakpoints_;
    std::unordered_set<CodePoint> clear_; ///< Points that are known to have no breakpoint.
    /// Some of them again, each in the place that its hash gives: the set is several times slower.
    /// They are inverted, so that 0 is none.
    std::array<CodePoint, 1024> clearOfLate_{};
    std::optional<std::string> hit_; ///< What this frame has done to hit one.
};

} // namespace palmkvm
