#pragma once

// An Inspection in the terms that the debugger shows.

#include "replay/inspection/inspection.hpp"

namespace palmkvm {

/// "x=19, y=0, ..., mode=OR": the arguments by name, and the API's constants by theirs.
std::string describeArguments(const LoggedCall& call);
/// The function and what most tells it from others: "copy OR", or "drawBitmap #2".
std::string describeBriefly(const LoggedCall& call);
std::string describe(const Event& event);
std::string describe(const ThreadInfo& thread);
/// "frame 16, call 2", "frame 16, a write" or "the end of frame 16".
std::string describe(const Moment& moment);
/// "Screen at 3, 4", "Bitmap #2 at 3, 4: word 48" or "An array's word 48, bit 12".
std::string describe(const PixelQuery& pixel);
/// "this.stones[3].x"
std::string describe(const VariablePath& path);
/// A Bitmap's header in words, or what is wrong with it.
std::string describeHeader(const BitmapState& bitmap);

struct Outline {
    WindowId window;
    Rect area;
};

/// Where a copy reads. Other calls have no source in a window.
std::optional<Outline> sourceOf(const LoggedCall& call);
/// The pixel that a copy, a drawBitmap or an arraycopy took for the one `at`, as it was just
/// before.
std::optional<PixelQuery> sourceOf(const PixelTouch& touch, Point at);
/// What a call touched, or the draw region that it sets.
Outline destinationOf(const LoggedCall& call);

/// The part of its Bitmap that a drawBitmap call put on the screen, in the Bitmap's own pixels.
Rect partDrawn(const LoggedCall& call);

} // namespace palmkvm
