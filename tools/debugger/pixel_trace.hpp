#pragma once

#include "replay/history/timeline.hpp"

namespace palmkvm {

/// A pixel's history in one window or array.
struct PixelHop {
    PixelQuery pixel;
    std::vector<PixelTouch> touches; ///< Oldest first. None for a pixel that is as it began.

    /// The last touch to change it, or else the one that set it. Null for none.
    const PixelTouch* decider() const;
};

/// Follows a pixel back through the copies, drawBitmap and arraycopy calls that decided it, to its
/// origin. The pixel itself comes first. If the user gives up, the trace is shorter.
std::vector<PixelHop> tracePixel(const Timeline& timeline, const PixelQuery& pixel);

} // namespace palmkvm
