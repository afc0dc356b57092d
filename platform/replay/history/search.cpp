#include "replay/history/search.hpp"

namespace palmkvm {
namespace {

/// Gives `visit` each reply about the frames before `end`, the latest first, for as long as it
/// returns true. That takes running stretches of history from checkpoints, last to first. Each
/// is longer than all before it, since each new copy has the program's debug information to read.
bool searchBack(const Timeline& timeline, FrameNumber end, const Request& request,
                const std::function<bool(Reply&)>& visit) {
    Progress progress(timeline.onProgress(), end, 0);
    for (const FrameNumber origin = end; end > 0;) {
        const FrameNumber begin =
            timeline.checkpointAtOrBefore(std::max(end - 1 - 2 * (origin - end), 0));
        auto replies = timeline.replay(begin, end, request, progress);
        if (!replies) {
            return false;
        }
        if (!std::all_of(replies->rbegin(), replies->rend(), visit)) {
            break;
        }
        end = begin;
    }
    return true;
}

} // namespace

std::optional<std::vector<PixelTouch>> pixelHistory(const Timeline& timeline,
                                                    const PixelQuery& query) {
    // A pixel that has been scrolled is asked about once for each frame of its way.
    Progress progress(timeline.onProgress(), 0, query.moment.frame + 1);
    if (!timeline.keepCheckpointNear(query.moment.frame, progress)) {
        return std::nullopt;
    }
    std::vector<PixelTouch> touches;
    const bool done =
        searchBack(timeline, query.moment.frame + 1, {.pixel = query}, [&](Reply& reply) {
            const std::vector<PixelTouch>& earlier = reply.pixelTouches;
            const std::size_t taken =
                std::min(PixelTouch::historyLimit - touches.size(), earlier.size());
            touches.insert(touches.begin(), earlier.end() - static_cast<std::ptrdiff_t>(taken),
                           earlier.end());
            return touches.size() < PixelTouch::historyLimit &&
                   (touches.empty() || !touches.front().sets);
        });
    return done ? std::optional(std::move(touches)) : std::nullopt;
}

std::optional<Snapshot> snapshotOf(const Timeline& timeline, const SnapshotQuery& query) {
    const FrameNumber frame = query.moment.frame;
    Progress progress(timeline.onProgress(), 0, frame + 1);
    // A frame's end can be looked at with none of the frame run.
    auto replies = timeline.replay(query.moment.isFrameEnd() ? frame + 1 : frame, frame + 1,
                                   {.snapshot = query}, progress);
    return replies ? std::move(replies->back().snapshot) : std::nullopt;
}

std::optional<std::vector<Sample>> samplesOf(const Timeline& timeline, const Watch& watch,
                                             FrameNumber begin, FrameNumber end) {
    Progress progress(timeline.onProgress(), begin, end);
    const auto replies = timeline.replay(begin, end, {.watch = watch}, progress);
    if (!replies) {
        return std::nullopt;
    }
    std::vector<Sample> samples;
    for (const Reply& reply : *replies) {
        samples.insert(samples.end(), reply.samples.begin(), reply.samples.end());
    }
    return samples;
}

std::optional<Sample> lastChange(const Timeline& timeline, const Watch& watch, FrameNumber end) {
    std::optional<Sample> earliest; // of those with the latest value
    bool changed = false;
    searchBack(timeline, end, {.watch = watch, .sampling = Sampling::changes}, [&](Reply& reply) {
        for (auto each = reply.samples.rbegin(); each != reply.samples.rend() && !changed; ++each) {
            changed = earliest && earliest->variable.value != each->variable.value;
            if (!changed) {
                earliest = *each;
            }
        }
        return !changed;
    });
    return changed ? earliest : std::nullopt;
}

std::optional<BreakpointHit> lastHit(const Timeline& timeline, const Breakpoints& breakpoints,
                                     FrameNumber end) {
    std::optional<BreakpointHit> hit;
    searchBack(timeline, end, {.breakpoints = breakpoints}, [&](Reply& reply) {
        if (reply.breakpoint) {
            hit = {reply.state.framesEnded - 1, *reply.breakpoint};
        }
        return !hit;
    });
    return hit;
}

} // namespace palmkvm
