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

void BreakpointWatch::set(const Breakpoints& breakpoints) {
    if (breakpoints != breakpoints_) {
        breakpoints_ = breakpoints;
        clear_.clear();
        clearOfLate_ = {};
        hit_.reset();
    }
}

bool BreakpointWatch::hits(CodePoint point) {
    if (clear_.contains(point)) {
        return false;
    }
    const std::vector<StackLevel> levels = subject_.levelsOf({&point, 1});
    if (const StackLevel* const level = breakpoints_.lineAmong(levels)) {
        hit_ = "reached " + placeOf(*level);
        return true;
    }
    clear_.insert(point);
    return false;
}

void BreakpointWatch::spent(Work /*work*/, Micros /*cost*/, SourceLine /*at*/) {
    if (hit_ || breakpoints_.lines.empty()) {
        return;
    }
    constexpr CodePoint scramble = 0x9E37'79B9'7F4A'7C15;
    for (const CodePoint point : subject_.runningStack()) {
        CodePoint& late = clearOfLate_[(point * scramble >> 54) % clearOfLate_.size()];
        if (late != ~point) [[unlikely]] {
            if (hits(point)) {
                return;
            }
            late = ~point;
        }
    }
}

void BreakpointWatch::wrote(const WordWrite& write) {
    const BitmapId bitmap = write.to.bitmap;
    if (bitmap != BitmapId::none && bitmap == breakpoints_.write && !hit_) {
        hit_ = fmt::format("wrote word {} of Bitmap {} at {}", write.to.index,
                           static_cast<int>(bitmap), subject_.machine.callerInProgram().text());
    }
}

std::optional<std::string> BreakpointWatch::check(const Frame& frame, const Surface& before,
                                                  const Surface& after) {
    const auto hit = std::exchange(hit_, std::nullopt);
    if (breakpoints_.uncaught && frame.exceptions > 0) {
        return fmt::format("Uncaught exception in frame {}", frame.number);
    }
    if (hit) {
        return fmt::format("Frame {} {}", frame.number, *hit);
    }
    if (breakpoints_.change) {
        if (const auto at = firstDifference(before, after, *breakpoints_.change & screenBounds)) {
            return fmt::format("Frame {} changed the pixel at {}, {}", frame.number, at->x, at->y);
        }
    }
    if (breakpoints_.busyOver && frame.busy() > *breakpoints_.busyOver) {
        return fmt::format("Frame {} took an estimated {:.1f} ms", frame.number,
                           1000 * toSeconds(frame.busy()));
    }
    if (frame.number == breakpoints_.frame) {
        return fmt::format("Reached frame {}", frame.number);
    }
    return std::nullopt;
}

} // namespace palmkvm
