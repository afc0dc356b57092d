#pragma once

// Questions that are answered by running history again, on copies: the timeline stays where it is.
// Each gives nothing if the user gives up.

#include "replay/history/timeline.hpp"

namespace palmkvm {

/// The calls, or for a Bitmap the writes, that made a pixel what it is, oldest first.
std::optional<std::vector<PixelTouch>> pixelHistory(const Timeline& timeline,
                                                    const PixelQuery& query);

std::optional<Snapshot> snapshotOf(const Timeline& timeline, const SnapshotQuery& query);

/// A variable's values in the frames from `begin` up to `end`.
std::optional<std::vector<Sample>> samplesOf(const Timeline& timeline, const Watch& watch,
                                             FrameNumber begin, FrameNumber end);

/// The first sight of the last new value that a variable took before frame `end`, if it took any.
std::optional<Sample> lastChange(const Timeline& timeline, const Watch& watch, FrameNumber end);

struct BreakpointHit {
    FrameNumber frame = 0;
    std::string reason;
};

/// The last frame before `end` at which play would have stopped, if there is one.
std::optional<BreakpointHit> lastHit(const Timeline& timeline, const Breakpoints& breakpoints,
                                     FrameNumber end);

} // namespace palmkvm
