#pragma once

#include "device/device_time.hpp"
#include "device/surface.hpp"

namespace palmkvm {

/// Frames count from 0.
using FrameNumber = int;

/// What the debugger steps by and the window shows. A frame begins where the last one ended, and
/// ends when the program has drawn and every thread is waiting (though never within the tick in
/// which it began), or `timeLimit` after its first drawing call, or after that long with none.
struct Frame {
    static constexpr Micros timeLimit = 100ms;
    /// The work that a frame may take at 15 frames a second.
    static constexpr Micros budget = 70ms;

    FrameNumber number = 0;
    int calls = 0; ///< Drawing calls.
    Micros start{};
    Micros end{};
    Micros waiting{};
    Micros drawing{};
    Micros otherCalls{};
    /// The longest work without a wait that reaches into this frame, from wherever it began.
    Micros longestStall{};
    int heapUsed = 0;
    int objectBytes = 0; ///< Of the host's memory, so it differs from build to build.
    int exceptions = 0;  ///< Uncaught ones, and the faults that count as such.
    /// The time limit ended it in the midst of drawing, so the screen may be half finished.
    bool cutShort = false;
    /// Of the screen at its end. The Machine leaves this to those who need it.
    FrameHash hash{};

    Micros busy() const { return end - start - waiting; }
    Micros arrays() const { return busy() - drawing - otherCalls; }
};

} // namespace palmkvm
