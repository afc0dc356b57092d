#pragma once

#include "device/machine.hpp"
#include "replay/inspection/inspection.hpp"

namespace palmkvm {

/// Tests each frame against the breakpoints.
class BreakpointWatch final : public Observer {
public:
    void set(const Breakpoints& breakpoints) { breakpoints_ = breakpoints; }
    /// Only the breakpoint on a write needs to hear of calls.
    bool needsToObserve() const { return breakpoints_.write.has_value(); }

    void wroteBitmap(BitmapId bitmap, int firstWord, int count) override;
    /// Why play should stop after this frame, if it should.
    std::optional<std::string> check(const Frame& frame, const Surface& before,
                                     const Surface& after);

private:
    Breakpoints breakpoints_;
    std::optional<int> wordWritten_;
};

} // namespace palmkvm
