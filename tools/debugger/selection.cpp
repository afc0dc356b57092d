#include "debugger/selection.hpp"

#include "replay/history/search.hpp"
#include "replay/inspection/pixel_probe.hpp"

#include <algorithm>

namespace palmkvm {

void Selection::follow(const Session& session) {
    if (std::exchange(revision_, session.revision()) == session.revision()) {
        return;
    }
    frame_ = session.frameNumber();
    call_.reset();
    answered_.reset();
    // From one frame's end to the next, the same level stays in view.
    query.level = query.moment.isFrameEnd() ? query.level : 0;
    query.moment = {frame_};
    if (std::exchange(historyRevision_, session.historyRevision()) != session.historyRevision()) {
        pixel_.reset();
        trace_.clear();
        traceIsDue_ = false;
        for (WatchPlot& plot : watches_) {
            plot = {.watch = plot.watch};
        }
    }
}

bool Selection::isDue(const Session& session) const {
    return session.frame() != nullptr &&
           (traceIsDue_ || answered_ != query ||
            std::any_of(watches_.begin(), watches_.end(),
                        [this](const WatchPlot& plot) { return isStale(plot); }));
}

void Selection::answer(const Session& session) {
    follow(session);
    if (!isDue(session)) {
        return;
    }
    const Timeline& timeline = session.timeline();
    if (std::exchange(traceIsDue_, false)) {
        trace_ = tracePixel(timeline, *pixel_);
        for (const PixelHop& hop : trace_) {
            if (const PixelTouch* const decider = hop.decider()) {
                lookAt(decider->moment);
            }
        }
    }
    if (std::exchange(answered_, query) != query) {
        snapshot_ = snapshotOf(timeline, query);
    }
    for (WatchPlot& plot : watches_) {
        if (!isStale(plot)) {
            continue;
        }
        // Stepping on adds to the samples that there are.
        const bool goesOn =
            plot.end > 0 && frame_ >= plot.end && frame_ < plot.end + WatchPlot::span / 2;
        const FrameNumber known = plot.end;
        plot.end = std::min(frame_ + WatchPlot::span / 2,
                            static_cast<FrameNumber>(timeline.frames().size()));
        plot.begin = std::max(plot.end - WatchPlot::span, 0);
        std::erase_if(plot.samples,
                      [&](const Sample& old) { return !goesOn || old.moment.frame < plot.begin; });
        if (const auto more =
                samplesOf(timeline, plot.watch, goesOn ? known : plot.begin, plot.end)) {
            plot.samples.insert(plot.samples.end(), more->begin(), more->end());
        }
    }
}

void Selection::lookAt(Moment moment) {
    query.moment = moment;
    query.level = 0;
}

void Selection::selectCall(std::optional<int> index) {
    call_ = index;
    lookAt({frame_, index ? *index + 1 : Moment::allCalls});
}

void Selection::moveCall(const Inspection& inspection, int by) {
    const auto count = static_cast<int>(inspection.calls.size());
    const int index = call_.value_or(by > 0 ? -1 : count) + by;
    selectCall(index >= 0 && index < count ? std::optional(index) : std::nullopt);
}

void Selection::selectMoment(const Session& session, Moment moment) {
    follow(session);
    const bool isCall = moment.frame == frame_ && !moment.isFrameEnd() && !moment.isWrite();
    call_ = isCall ? std::optional(moment.calls - 1) : std::nullopt;
    lookAt(moment);
}

void Selection::selectHit(const Session& session) {
    const Inspection* const inspection = session.timeline().inspection();
    if (inspection == nullptr) {
        return;
    }
    const Breakpoints& breakpoints = session.breakpoints();
    const auto selectsLine = [&](const StackCost& stack, Moment moment) {
        const StackLevel* const level = breakpoints.lineAmong(stack.levels);
        if (level != nullptr) {
            selectMoment(session, moment);
            query.level = static_cast<int>(level - stack.levels.data());
        }
        return level != nullptr;
    };
    for (int i = 0; i < std::ssize(inspection->calls); ++i) {
        if (selectsLine(inspection->stacks[inspection->calls[i].stack],
                        {inspection->frame, i + 1})) {
            return;
        }
    }
    for (const StackCost& stack : inspection->stacks) {
        if (stack.firstWrite && selectsLine(stack, *stack.firstWrite)) {
            return;
        }
    }
    for (const BitmapState& bitmap : inspection->bitmaps) {
        if (bitmap.id == breakpoints.write && bitmap.firstWrite) {
            selectMoment(session, *bitmap.firstWrite);
        }
    }
}

void Selection::selectPixel(WindowId window, Point at) {
    pixel_ = {
        .window = window, .at = at, .moment = {frame_, call_ ? *call_ + 1 : Moment::allCalls}};
    traceIsDue_ = true;
}

void Selection::selectPixel(const BitmapState& bitmap, Point at) {
    pixel_ = {.array = bitmap.array,
              .word = wordHolding(BitmapHeader(bitmap.words), at),
              .bitmap = bitmap.id,
              .at = at,
              .moment = {frame_}};
    traceIsDue_ = true;
}

Watch Selection::watchOf(const VariablePath& path) const {
    if (path.level == VariablePath::statics || !snapshot_ ||
        path.level >= std::ssize(snapshot_->stack)) {
        return {.path = path};
    }
    return {path, snapshot_->stack[path.level].function,
            query.moment.isFrameEnd() ? std::vector<CodePoint>() : snapshot_->points};
}

bool Selection::isWatched(const VariablePath& path) const {
    return std::any_of(watches_.begin(), watches_.end(),
                       [&](const WatchPlot& plot) { return plot.watch == watchOf(path); });
}

void Selection::toggleWatch(const VariablePath& path) {
    const Watch watch = watchOf(path);
    if (std::erase_if(watches_, [&](const WatchPlot& plot) { return plot.watch == watch; }) == 0) {
        watches_.push_back({.watch = watch});
    }
}

void Selection::dropWatch(std::size_t index) {
    watches_.erase(watches_.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace palmkvm
