#pragma once

#include "device/frame.hpp"

#include <cstdint>

namespace palmkvm {

/// A point in a run: just after a drawing call or a write of words, or else a frame's end.
struct Moment {
    static constexpr int allCalls = INT32_MAX;
    static constexpr int noWrite = -1;

    FrameNumber frame = 0;
    int calls = allCalls; ///< How many drawing calls the frame has made by then.
    int write = noWrite;  ///< Among the frame's writes to arrays of words.

    bool isFrameEnd() const { return calls == allCalls; }
    bool isWrite() const { return write != noWrite; }
    bool operator==(const Moment&) const = default;
};

/// Numbers a frame's calls and writes, for an observer that has heard all of them.
class MomentCounter {
public:
    Moment afterCall(FrameNumber frame) {
        enter(frame);
        return {frame, ++calls_};
    }
    Moment afterWrite(FrameNumber frame) {
        enter(frame);
        return {frame, calls_, writes_++};
    }

private:
    void enter(FrameNumber frame) {
        if (frame != frame_) {
            frame_ = frame;
            calls_ = writes_ = 0;
        }
    }

    FrameNumber frame_ = -1;
    int calls_ = 0;
    int writes_ = 0;
};

} // namespace palmkvm
