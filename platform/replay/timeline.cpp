#include "replay/timeline.hpp"

namespace palmkvm {
namespace {

/// Host time between checkpoints, and so about what a step back costs, however heavy the game.
constexpr Micros checkpointSpacing = 8ms;
/// The device time that one request covers at most, which bounds the input sent with it.
constexpr Micros longestRequest = 5min;

auto firstEventFrom(const std::vector<InputEvent>& input, Micros time) {
    return std::partition_point(input.begin(), input.end(),
                                [time](const InputEvent& event) { return event.time < time; });
}

} // namespace

Timeline::Timeline(Module module, Recording history, Patience patience)
    : module_(std::move(module)), history_(std::move(history)), patience_(std::move(patience)),
      checkpoints_(RunProcess(module_, history_.start)) {
    restore(0);
}

Recording Timeline::asRecording() const {
    Recording recording = history_;
    recording.marks.clear();
    for (const Frame& frame : frames_) {
        recording.marks.push_back({frame.number, frame.hash});
    }
    std::copy_if(history_.marks.begin(), history_.marks.end(), std::back_inserter(recording.marks),
                 [&](const FrameMark& mark) { return mark.number >= std::ssize(frames_); });
    return recording;
}

const Inspection* Timeline::inspection() const {
    return inspection_ && inspection_->frame == state_.framesEnded - 1 ? &*inspection_ : nullptr;
}

void Timeline::restore(FrameNumber framesEnded) {
    head_ = checkpoints_.atOrBefore(framesEnded).fork();
    state_ = head_->state();
    hostTimeSinceCheckpoint_ = {};
}

std::optional<Reply> Timeline::ask(RunProcess& run, Request& request, ShareDone progress) const {
    request.untilTime = std::min(request.untilTime, run.state().now + longestRequest);
    request.input.assign(firstEventFrom(history_.input, run.state().earliestInput),
                         firstEventFrom(history_.input, request.untilTime + Request::overshoot));
    return run.ask(request, [&] { return !patience_ || patience_(progress); });
}

std::optional<Reply> Timeline::advance(Request request, ShareDone progress) {
    if (!head_ && !seek(state_.framesEnded)) {
        return std::nullopt;
    }
    if (!head_) {
        return Reply{.state = state_, .failure = failure_};
    }
    request.hostBudget = std::max(checkpointSpacing - hostTimeSinceCheckpoint_, 1us);
    if (hostTimeSinceCheckpoint_ >= checkpointSpacing) {
        request.untilFrames = std::min(request.untilFrames, state_.framesEnded + 1);
    }
    if (!inspecting_) {
        request.inspectFrom = Request::noFrame;
    }
    std::optional<Reply> reply = ask(*head_, request, progress);
    if (!reply && request.live) { // what the game has stored in this stretch is nowhere else
        reply = head_->lastWord();
    }
    if (reply) {
        absorb(*reply);
    } else {
        head_.reset();
    }
    return reply;
}

void Timeline::absorb(Reply& reply) {
    state_ = reply.state;
    for (const Frame& frame : reply.frames) {
        const bool runBefore = frame.number < std::ssize(frames_);
        if (runBefore ? frames_[frame.number].hash != frame.hash : history_.contradicts(frame)) {
            divergence_ = divergence_.value_or(frame.number);
            forgetFramesFrom(frame.number);
        }
        if (frame.number == std::ssize(frames_)) {
            frames_.push_back(frame);
        }
    }
    const std::vector<LogLine>& lines = reply.output.log;
    for (; linesLogged_ < state_.linesLogged; ++linesLogged_) {
        log_.push_back(
            lines[lines.size() - std::min(state_.linesLogged - linesLogged_, lines.size())]);
        if (log_.size() > logLimit) {
            log_.pop_front();
        }
    }
    if (reply.inspection) {
        inspection_ = std::exchange(reply.inspection, {});
    }
    // A run that stops before its recording does has left it too.
    if ((reply.failure || state_.ending) && state_.framesEnded < frameCount()) {
        divergence_ = divergence_.value_or(state_.framesEnded);
        forgetFramesFrom(state_.framesEnded);
    }
    if (reply.failure) {
        failure_ = reply.failure;
        head_.reset();
        return;
    }
    hostTimeSinceCheckpoint_ += reply.hostTime;
    if (hostTimeSinceCheckpoint_ >= checkpointSpacing && state_.now == state_.frameStart) {
        checkpoints_.add(*head_);
        hostTimeSinceCheckpoint_ = {};
    }
}

void Timeline::forgetFramesFrom(FrameNumber frame) {
    edition_ += frame < std::ssize(frames_) || failure_ ? 1 : 0;
    frames_.resize(std::min<std::size_t>(frames_.size(), frame));
    std::erase_if(history_.marks, [frame](const FrameMark& mark) { return mark.number >= frame; });
    checkpoints_.dropAfter(frame);
    failure_.reset();
    if (inspection_ && inspection_->frame >= frame) {
        inspection_.reset();
    }
}

bool Timeline::seek(FrameNumber framesEnded, OnDivergence onDivergence) {
    framesEnded = std::clamp(framesEnded, 0, failure_ ? failure_->frame : Request::noFrame);
    const bool there =
        head_ && state_.framesEnded == framesEnded && state_.now == state_.frameStart;
    if (there && (!inspecting_ || inspection() != nullptr || framesEnded == 0)) {
        return true;
    }
    // To be inspected, the last frame must be run from its start.
    const FrameNumber from = inspecting_ ? std::max(framesEnded - 1, 0) : framesEnded;
    const bool headIsPast = state_.framesEnded > from ||
                            (state_.framesEnded == from && state_.now != state_.frameStart);
    if (!head_ || headIsPast ||
        checkpoints_.atOrBefore(from).state().framesEnded > state_.framesEnded) {
        restore(from);
    }
    Progress progress(patience_, state_.framesEnded, framesEnded);
    while (state_.framesEnded < framesEnded && !atEnd() &&
           !(divergence_ && onDivergence == OnDivergence::stop)) {
        if (!progress.goOnAt(state_.framesEnded) ||
            !advance({.untilFrames = framesEnded, .inspectFrom = from},
                     progress.shareAt(state_.framesEnded))) {
            return false;
        }
    }
    return true;
}

void Timeline::dropFuture() {
    history_.input.erase(firstEventFrom(history_.input, state_.earliestInput),
                         history_.input.end());
    history_.end = {};
    forgetFramesFrom(state_.framesEnded);
    for (; linesLogged_ > state_.linesLogged; --linesLogged_) {
        if (!log_.empty()) {
            log_.pop_back();
        }
    }
}

void Timeline::addInput(input::Action action) {
    history_.input.push_back({state_.earliestInput, std::move(action)});
}

std::optional<std::vector<PixelTouch>> Timeline::pixelHistory(const PixelQuery& query) {
    const auto prepend = [](std::vector<PixelTouch>& later,
                            const std::vector<PixelTouch>& earlier) {
        if (later.empty() || !later.front().sets) {
            const std::size_t room = PixelTouch::historyLimit - later.size();
            later.insert(later.begin(), earlier.end() - std::min(room, earlier.size()),
                         earlier.end());
        }
    };
    std::vector<PixelTouch> touches;
    Progress progress(patience_, query.frame + 1, 0);
    // Back through the stretches between checkpoints, until one holds a call that set the pixel.
    for (FrameNumber end = query.frame + 1; end > 0 && touches.size() < PixelTouch::historyLimit &&
                                            (touches.empty() || !touches.front().sets);) {
        RunProcess run = checkpoints_.atOrBefore(end - 1).fork();
        const FrameNumber begin = run.state().framesEnded;
        std::vector<PixelTouch> stretch;
        while (run.state().framesEnded < end && !run.state().ending) {
            // Requests must stop between frames, where the probe begins to count calls.
            const auto last =
                std::partition_point(frames_.begin() + run.state().framesEnded + 1,
                                     frames_.begin() + end, [&](const Frame& frame) {
                                         return frame.end < run.state().now + longestRequest / 2;
                                     });
            Request request{.untilFrames = static_cast<FrameNumber>(last - frames_.begin()),
                            .hostBudget = 40ms,
                            .pixel = query};
            std::optional<Reply> reply =
                progress.goOnAt(end) ? ask(run, request, progress.shareAt(end)) : std::nullopt;
            if (!reply || reply->failure) {
                return std::nullopt;
            }
            prepend(reply->pixelTouches, stretch);
            stretch = std::move(reply->pixelTouches);
        }
        prepend(touches, stretch);
        end = begin;
    }
    return touches;
}

} // namespace palmkvm
