#include "replay/inspection/breakpoint_watch.hpp"

#include <fmt/format.h>

namespace palmkvm {
namespace {

std::optional<Point> firstDifference(const Surface& a, const Surface& b, Rect within) {
    for (int y = within.top; y < within.bottom; ++y) {
        for (int x = within.left; x < within.right; ++x) {
            if (a.pixel({x, y}) != b.pixel({x, y})) {
                return Point{x, y};
            }
        }
    }
    return std::nullopt;
}

} // namespace

void BreakpointWatch::wroteBitmap(BitmapId bitmap, int firstWord, int /*count*/) {
    if (bitmap == breakpoints_.write && !wordWritten_) {
        wordWritten_ = firstWord;
    }
}

std::optional<std::string> BreakpointWatch::check(const Frame& frame, const Surface& before,
                                                  const Surface& after) {
    const auto word = std::exchange(wordWritten_, std::nullopt);
    if (breakpoints_.uncaught && frame.exceptions > 0) {
        return fmt::format("Uncaught exception in frame {}", frame.number);
    }
    if (word && breakpoints_.write) {
        return fmt::format("Frame {} wrote word {} of Bitmap {}", frame.number, *word,
                           static_cast<int>(*breakpoints_.write));
    }
    if (breakpoints_.change) {
        if (const auto at = firstDifference(before, after, *breakpoints_.change & screenBounds)) {
            return fmt::format("Frame {} changed the pixel at {}, {}", frame.number, at->x, at->y);
        }
    }
    if (breakpoints_.busyOver && frame.busy() > *breakpoints_.busyOver) {
        return fmt::format("Frame {} took an estimated {:.1f} ms", frame.number,
                           frame.busy() / 1.0ms);
    }
    if (frame.number == breakpoints_.frame) {
        return fmt::format("Reached frame {}", frame.number);
    }
    return std::nullopt;
}

} // namespace palmkvm
