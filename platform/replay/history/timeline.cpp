#include "replay/history/timeline.hpp"

#include "replay/history/recorder.hpp"

namespace palmkvm {
namespace {

/// Host time between checkpoints, and so about what a step back costs, however heavy the game.
constexpr Micros checkpointSpacing = 8ms;
/// The debugger's next steps and questions are about the frames just before the one that it goes
/// to. So it leaves a checkpoint this far short, unless it is within `closeEnough` of the last.
constexpr FrameNumber checkpointLead = 60;
constexpr Micros closeEnough = 1ms;

/// Once a checkpoint has read it, none of its copies has to.
void readDebugInformation(Runner& run) {
    const Moment here{run.state().framesEnded - 1};
    run.run({.untilFrames = 0, .snapshot = SnapshotQuery{.moment = here}});
}

} // namespace

Timeline::Timeline(ProgramPtr program, Recording history, RunnerFactory startRunner,
                   ProgressCallback onProgress)
    : program_(std::move(program)), history_(std::move(history)),
      startRunner_(std::move(startRunner)), onProgress_(std::move(onProgress)) {
    frames_.reserve(history_.marks.size());
    restore(0);
    checkpoints_.add(*head_);
}

std::unique_ptr<Timeline> Timeline::sibling(ProgramPtr program, Recording history) const {
    auto timeline = std::make_unique<Timeline>(std::move(program), std::move(history), startRunner_,
                                               onProgress_);
    timeline->setInspecting(inspecting_);
    return timeline;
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

std::unique_ptr<Runner> Timeline::runnerAtOrBefore(FrameNumber framesEnded) const {
    const Runner* checkpoint = checkpoints_.atOrBefore(framesEnded);
    std::unique_ptr<Runner> copy = checkpoint != nullptr ? checkpoint->copy() : nullptr;
    return copy ? std::move(copy) : startRunner_(program_, history_.start);
}

void Timeline::restore(FrameNumber framesEnded) {
    if (Runner* const checkpoint = checkpoints_.atOrBefore(framesEnded);
        checkpoint != nullptr && inspecting_) {
        readDebugInformation(*checkpoint);
    }
    head_ = runnerAtOrBefore(framesEnded);
    state_ = head_->state();
    hostTimeSinceCheckpoint_ = {};
}

std::optional<Reply> Timeline::ask(Runner& run, Request& request, ShareDone progress) const {
    request.takeInputFrom(history_.input, run.state());
    return run.run(request, [&] { return !onProgress_ || onProgress_(progress); });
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
        reply = head_->interrupt();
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
            diverge(frame.number);
        }
        if (frame.number == std::ssize(frames_)) {
            frames_.push_back(frame);
        }
    }
    for (const std::string& name : reply.databasesUsed) {
        if (std::find(databasesUsed_.begin(), databasesUsed_.end(), name) == databasesUsed_.end()) {
            databasesUsed_.push_back(name);
        }
    }
    absorbLog(reply.output.log);
    if (reply.inspection) {
        inspection_ = std::exchange(reply.inspection, {});
    }
    // A run that stops before its recording does has left it too.
    if ((reply.failure || state_.ending) && state_.framesEnded < frameCount()) {
        diverge(state_.framesEnded);
    }
    if (reply.failure) {
        failure_ = reply.failure;
        head_.reset();
        return;
    }
    hostTimeSinceCheckpoint_ += reply.hostTime;
    keepCheckpointAfter(checkpointSpacing);
}

void Timeline::keepCheckpointAfter(Micros hostTime) {
    if (hostTimeSinceCheckpoint_ >= hostTime && state_.isBetweenFrames()) {
        checkpoints_.add(*head_);
        hostTimeSinceCheckpoint_ = {};
    }
}

/// Lines that are run again are in the log already.
void Timeline::absorbLog(std::span<const LogLine> lines) {
    for (; linesLogged_ < state_.linesLogged; ++linesLogged_) {
        log_.push_back(
            lines[lines.size() - std::min(state_.linesLogged - linesLogged_, lines.size())]);
        if (log_.size() > logLimit) {
            log_.pop_front();
        }
    }
}

void Timeline::diverge(FrameNumber frame) {
    divergence_ = divergence_.value_or(frame);
    forgetFramesFrom(frame);
}

void Timeline::forgetFramesFrom(FrameNumber frame) {
    if (frame < std::ssize(frames_) || failure_) {
        firstDropped_ = std::min(firstDropped_.value_or(frame), frame);
    }
    frames_.resize(std::min<std::size_t>(frames_.size(), frame));
    while (history_.markedFrames() > frame) {
        history_.marks.pop_back();
    }
    checkpoints_.dropAfter(frame);
    failure_.reset();
    if (inspection_ && inspection_->frame >= frame) {
        inspection_.reset();
    }
}

bool Timeline::seek(FrameNumber framesEnded) {
    framesEnded = std::clamp(framesEnded, 0, failure_ ? failure_->frame : Request::noFrame);
    const bool there = head_ && state_.framesEnded == framesEnded && state_.isBetweenFrames();
    if (there && (!inspecting_ || inspection() != nullptr || framesEnded == 0)) {
        return true;
    }
    // To be inspected, the last frame must be run from its start.
    const FrameNumber from = inspecting_ ? std::max(framesEnded - 1, 0) : framesEnded;
    const bool headIsPast =
        state_.framesEnded > from || (state_.framesEnded == from && !state_.isBetweenFrames());
    const Runner* checkpoint = checkpoints_.atOrBefore(from);
    if (!head_ || headIsPast ||
        (checkpoint != nullptr && checkpoint->state().framesEnded > state_.framesEnded)) {
        restore(from);
    }
    Progress progress(onProgress_, state_.framesEnded, framesEnded);
    while (state_.framesEnded < framesEnded && !atEnd()) {
        const FrameNumber lead = from - checkpointLead;
        const FrameNumber until = inspecting_ && state_.framesEnded < lead ? lead : framesEnded;
        if (!progress.goOnAt(state_.framesEnded) ||
            !advance({.untilFrames = until, .inspectFrom = from},
                     progress.shareAt(state_.framesEnded))) {
            return false;
        }
        if (head_ && until == lead && state_.framesEnded == lead) {
            keepCheckpointAfter(closeEnough);
        }
    }
    return true;
}

void Timeline::limitToInput(Request& request) const {
    if (state_.framesEnded < history_.markedFrames()) {
        request.untilFrames = std::min(request.untilFrames, history_.markedFrames());
    } else if (state_.now < tickBefore(history_.end)) {
        request.untilTime = std::min(request.untilTime, tickBefore(history_.end));
    } else {
        request.untilFrames = std::min(request.untilFrames, state_.framesEnded + 1);
    }
}

bool Timeline::seekToEndOfInput() {
    // The recording of a crash goes on past its last frame, and into the crash.
    const FrameNumber marked = history_.markedFrames();
    const auto atLastMark = [&] {
        return marked > 0 && history_.markedFrames() == marked && state_.framesEnded >= marked;
    };
    Progress progress(onProgress_, state_.now.count(), Micros(history_.end).count() + 1);
    while (!atEndOfInput() && !atEnd() && !atLastMark()) {
        Request request{.inspectFrom = std::max(marked - 1, 0)};
        limitToInput(request);
        if (!progress.goOnAt(state_.now.count()) ||
            !advance(request, progress.shareAt(state_.now.count()))) {
            return false;
        }
    }
    return true;
}

std::optional<Millis> Timeline::leftByHome() const {
    constexpr Micros timeToExit = 3s;
    const auto press =
        std::find_if(firstEventFrom(history_.input, state_.now - timeToExit), history_.input.end(),
                     [](const InputEvent& event) {
                         return event.action == input::Action{input::Press{Button::home}};
                     });
    return state_.ending && press != history_.input.end() ? std::optional(press->time)
                                                          : std::nullopt;
}

void Timeline::backOffFromEnd() {
    FrameNumber framesEnded = state_.framesEnded - 1;
    for (const auto home = leftByHome();
         home && framesEnded > 1 && frames_[framesEnded - 1].end >= tickAtOrAfter(*home);) {
        --framesEnded;
    }
    if (atEnd() && framesEnded > 0) {
        seek(framesEnded);
    }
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

FrameNumber Timeline::checkpointAtOrBefore(FrameNumber frame) const {
    const Runner* checkpoint = checkpoints_.atOrBefore(frame);
    return checkpoint != nullptr ? checkpoint->state().framesEnded : 0;
}

std::optional<std::vector<Reply>> Timeline::replay(FrameNumber begin, FrameNumber end,
                                                   const Request& request,
                                                   Progress& progress) const {
    if (end > std::ssize(frames_)) {
        return std::nullopt;
    }
    const bool headIsThere = head_ && state_.framesEnded == begin && state_.isBetweenFrames();
    std::unique_ptr<Runner> run = headIsThere ? head_->copy() : nullptr;
    run = run ? std::move(run) : runnerAtOrBefore(begin);
    return replayOn(*run, begin, end, request, progress);
}

bool Timeline::keepCheckpointNear(FrameNumber frame, Progress& progress) const {
    const Runner* const last = checkpoints_.atOrBefore(frame);
    if (last == nullptr || frame - last->state().framesEnded <= 4 * checkpointLead ||
        frame > std::ssize(frames_)) {
        return true;
    }
    const std::unique_ptr<Runner> run = runnerAtOrBefore(frame);
    if (!replayOn(*run, frame - checkpointLead, frame - checkpointLead, {}, progress)) {
        return false;
    }
    readDebugInformation(*run);
    checkpoints_.add(*run);
    return true;
}

std::optional<std::vector<Reply>> Timeline::replayOn(Runner& run, FrameNumber begin,
                                                     FrameNumber end, const Request& request,
                                                     Progress& progress) const {
    std::vector<Reply> replies;
    while (replies.empty() || (run.state().framesEnded < end && !run.state().ending)) {
        const FrameNumber at = run.state().framesEnded;
        const bool isAsked = at >= begin || run.state().ending;
        const FrameNumber until = isAsked ? end : begin;
        // Requests must stop between frames, where observers begin to count calls.
        const auto last = std::partition_point(
            frames_.begin() + std::min(at + 1, until), frames_.begin() + until,
            [&](const Frame& frame) { return frame.end < run.state().now + Request::longest / 2; });
        Request part = isAsked ? request : Request();
        part.untilFrames = static_cast<FrameNumber>(last - frames_.begin());
        part.hostBudget = 40ms;
        part.hashes = false;
        std::optional<Reply> reply =
            progress.goOnAt(at) ? ask(run, part, progress.shareAt(at)) : std::nullopt;
        if (!reply || reply->failure) {
            return std::nullopt;
        }
        if (isAsked) {
            replies.push_back(std::move(*reply));
        }
    }
    return replies;
}

std::string recordingSoFar(const Timeline& timeline, Micros end) {
    Recorder recorder(timeline.program()->manifest().name, timeline.history());
    recorder.includeDatabases(timeline.databasesUsed());
    for (const Frame& frame : std::span(timeline.frames()).first(timeline.state().framesEnded)) {
        recorder.add(frame);
    }
    recorder.finish(std::max(timeline.state().frameStart, end));
    return recorder.take();
}

} // namespace palmkvm
