#include "replay/session/session.hpp"

namespace palmkvm {
namespace {

/// How long a game that is being left has to save and exit.
constexpr Micros timeToLeave = 2s;

Recording startingHistory(const Program& program, Recording history, Saver* saver) {
    history.requireGame(program.manifest().name);
    if (saver != nullptr && history.isPlainInput()) {
        history.start.databases = saver->load();
    }
    return history;
}

} // namespace

Session::Session(const ProgramPtr& program, SessionOptions options, ProgressCallback onProgress)
    : saver_(std::move(options.saver)), stateFolder_(std::move(options.stateFolder)),
      timeline_(std::make_unique<Timeline>(
          program, startingHistory(*program, std::move(options.history), saver_.get()),
          std::move(options.startRunner), std::move(onProgress))),
      recordings_(*timeline_, stateFolder_, options.recordTo, notices_) {
    const Recording& history = timeline_->history();
    if (history.isPlainInput()) {
        recordings_.keepOwn();
    }
    if (history.isPlainInput() && history.end == 0ms && history.marks.empty()) {
        liveSince_ = 0us;
    } else {
        mode_ = Mode::playback;
    }
}

Session::~Session() {
    recordings_.close();
    if (saver_) {
        saver_->flush();
    }
    for (const std::string& notice : takeNotices()) {
        tell(notice);
    }
}

NoticeList Session::takeNotices() {
    for (std::string& notice : saver_ ? saver_->takeNotices() : NoticeList()) {
        notify(std::move(notice));
    }
    return std::exchange(notices_, {});
}

// ---- Whose input ----

bool Session::isPlayingBack() const {
    return mode_ == Mode::playback && !timeline_->atEndOfInput();
}

/// Whether the debugger is open, with frames ahead for play to follow.
bool Session::isRetracing() const {
    return mode_ == Mode::review && timeline_->inspecting() && state().framesEnded < frameCount();
}

void Session::discardPendingInput() {
    input_.takePending();
    mode_ = mode_ == Mode::live ? Mode::review : mode_;
}

void Session::applyInput(bool followsHistory) {
    if (followsHistory && !input_.isActive()) {
        return discardPendingInput();
    }
    if (mode_ != Mode::live) {
        goLive();
    } else if (saver_ && saver_->folderHasChanged(input_.hasPending())) {
        syncDatabases();
    }
    for (input::Action& action : input_.takePending()) {
        timeline_->addInput(std::move(action));
    }
}

void Session::goLive() {
    if (timeline_->inspecting() && state().framesEnded < frameCount()) {
        keepBranch();
        recordings_.follow(*timeline_, StateFolder::RunKind::loaded);
        notify("A new branch: the old one is kept");
    }
    mode_ = Mode::live;
    timeline_->dropFuture();
    recordings_.keepOwn();
    // Until the player's databases reach it, what the game stores is still that of the past.
    liveSince_ =
        syncDatabases() ? tickAtOrAfter(std::max(state().earliestInput, 1ms)) : state().now;
    for (input::Action& action : input_.corrections(timeline_->history().input)) {
        timeline_->addInput(std::move(action));
    }
}

void Session::keepBranch() {
    if (branches_.size() == branchLimit) {
        branches_.erase(branches_.begin());
    }
    branches_.push_back({timeline_->asRecording(), frameNumber()});
}

void Session::returnTo(std::size_t branch) {
    auto other = timeline_->sibling(timeline_->program(), branches_.at(branch).history);
    if (other->seek(branches_[branch].leftAt + 1)) {
        branches_.erase(branches_.begin() + static_cast<std::ptrdiff_t>(branch));
        keepBranch();
        adopt(std::move(other), Succession::loadedRun);
        catchUp();
    }
}

/// Hands the run the data folder's present contents. False if it had them already.
bool Session::syncDatabases() {
    std::optional<Reply> reply =
        saver_ ? timeline_->advance({.untilFrames = 0, .live = true, .listDatabases = true})
               : std::nullopt;
    if (!reply || reply->failure) {
        return false;
    }
    std::vector<input::Action> events = saver_->syncEvents(std::move(reply->databases));
    for (input::Action& event : events) {
        timeline_->addInput(std::move(event));
    }
    return !events.empty();
}

// ---- Playing ----

Played Session::play(Micros until, bool wantShades, Micros grace) {
    if (timeline_->atEnd()) {
        return {};
    }
    applyInput(isPlayingBack() || isRetracing());
    const Request limits{.untilTime = tickAtOrAfter(until),
                         .grace = grace,
                         .breakpoints = breakpoints_,
                         .exposure = wantShades};
    return run(limits, Manner::performed);
}

Played Session::step() {
    if (timeline_->atEnd()) {
        return {};
    }
    applyInput(isPlayingBack() || state().framesEnded < frameCount());
    return run({.untilFrames = state().framesEnded + 1, .breakpoints = breakpoints_},
               Manner::performed);
}

void Session::finishFrame() {
    if (!state().isBetweenFrames()) {
        run({.untilFrames = state().framesEnded + 1}, Manner::passedThrough);
    }
    setInspecting(timeline_->inspecting());
}

Played Session::run(const Request& limits, Manner manner) {
    Played played;
    const FrameNumber framesBefore = state().framesEnded;
    const bool byFrames = limits.untilFrames != Request::noFrame;
    const bool isRecording = !timeline_->history().isPlainInput();
    const bool stopsWithInput =
        !byFrames && mode_ == Mode::playback && (isRecording || manner == Manner::passedThrough);
    const bool retraces = !byFrames && isRetracing();
    Progress progress(timeline_->onProgress(), framesBefore, limits.untilFrames);
    while (state().now < limits.untilTime && state().framesEnded < limits.untilFrames &&
           !timeline_->atEnd() && !played.stop && !(stopsWithInput && timeline_->atEndOfInput())) {
        Request request = limits;
        request.sound = manner == Manner::performed;
        request.inspectFrom = byFrames ? limits.untilFrames - 1 : 0;
        if (stopsWithInput) {
            timeline_->limitToInput(request);
        }
        if (retraces) {
            request.untilFrames = frameCount();
        }
        decideIfLive(request);
        request.grace = mode_ == Mode::live && request.live ? request.grace : 0us;
        std::optional<Reply> reply = !byFrames || progress.goOnAt(state().framesEnded)
                                         ? timeline_->advance(request)
                                         : std::nullopt;
        if (!reply) {
            played.stop = "Stopped waiting for the game";
            break;
        }
        passOn(*reply, request.live, manner);
        played.tones.insert(played.tones.end(), reply->output.tones.begin(),
                            reply->output.tones.end());
        played.shades = std::move(reply->shades);
        played.stop = reply->failure ? reply->failure->message : reply->breakpoint;
        if (retraces && !isRetracing() && !timeline_->atEnd()) {
            played.stop = played.stop.value_or("This is as far as the run has been played");
        }
        // The debugger is there to look at the first frame that differs.
        if (auto divergence = catchUp();
            divergence && manner == Manner::performed && timeline_->inspecting()) {
            played.stop = played.stop.value_or(*divergence);
        }
    }
    if (stopsWithInput && isRecording && timeline_->atEndOfInput()) {
        played.stop = played.stop.value_or("The recording ends here");
    }
    revision_ += state().framesEnded != framesBefore || played.stop ? 1 : 0;
    return played;
}

/// A request is live or not from end to end, so one that is about to become live is cut short.
void Session::decideIfLive(Request& request) const {
    if (mode_ == Mode::live) {
        request.live = state().now >= *liveSince_;
        request.untilTime = std::min(request.untilTime, request.live ? never : *liveSince_);
    } else if (mode_ == Mode::playback && timeline_->history().isPlainInput()) {
        request.live = state().framesEnded >= frameCount();
        request.untilFrames =
            std::min(request.untilFrames, request.live ? Request::noFrame : frameCount());
    }
}

/// Hands on what the game has printed, stored and beamed.
void Session::passOn(Reply& reply, bool live, Manner manner) {
    for (const LogLine& line : reply.output.log) {
        if (live) {
            print(line);
        }
        if (manner == Manner::performed && line.kind != LogLine::Kind::printed) {
            notify(line.text.substr(0, line.text.find('\n')));
        }
    }
    std::fflush(stdout);
    if (saver_) {
        saver_->take(reply);
    }
}

/// Follows any change to the timeline. Gives the notice, if it has left its recording.
std::optional<std::string> Session::catchUp() {
    const std::optional<FrameNumber> firstDropped = timeline_->takeFirstDropped();
    historyRevision_ += firstDropped ? 1 : 0;
    recordings_.update(firstDropped);
    const std::optional<FrameNumber> differing = timeline_->takeDivergence();
    if (!differing) {
        return std::nullopt;
    }
    notify(divergenceNotice(*differing));
    return notices_.back();
}

// ---- Travelling ----

bool Session::seek(FrameNumber frame) {
    const FrameNumber framesEnded = std::clamp(frame, 0, Request::noFrame - 2) + 1;
    const FrameNumber known = frameCount();
    discardPendingInput();
    ++revision_;
    bool arrived = timeline_->seek(std::min(framesEnded, known));
    catchUp();
    if (arrived && framesEnded > known && !timeline_->atEnd()) {
        if (mode_ == Mode::review) {
            goLive();
        }
        arrived =
            !run({.untilFrames = framesEnded}, Manner::passedThrough).stop || timeline_->atEnd();
    }
    return arrived;
}

bool Session::resume() {
    if (mode_ != Mode::playback) {
        return seek(frameCount() - 1);
    }
    // A plain input file is being run for the first time, so what it stores is saved.
    const bool arrived = timeline_->history().isPlainInput()
                             ? !run({}, Manner::passedThrough).stop || timeline_->atEnd()
                             : timeline_->seekToEndOfInput();
    if (arrived) {
        mode_ = Mode::review;
        timeline_->backOffFromEnd();
    }
    ++revision_;
    catchUp();
    return arrived;
}

void Session::leave() {
    recordings_.close();
    breakpoints_ = {};
    timeline_->setInspecting(false);
    if (liveSince_ && saver_ && mode_ == Mode::review && !timeline_->failure()) {
        seek(frameCount() - 1); // where the player's progress is
    }
    // Home would only end a program that does not take system keys.
    if (liveSince_ && saver_ && state().wantsSystemKeys) {
        input(input::Release{Button::home});
        input(input::Press{Button::home});
        input(input::Release{Button::home});
        play(state().now + timeToLeave);
    }
    if (saver_) {
        saver_->flush();
    }
}

void Session::adopt(std::unique_ptr<Timeline> timeline, Succession succession) {
    const bool loaded = succession == Succession::loadedRun;
    recordings_.follow(*timeline,
                       loaded ? std::optional(StateFolder::RunKind::loaded) : std::nullopt);
    timeline_ = std::move(timeline);
    timeline_->takeFirstDropped();
    discardPendingInput();
    mode_ = loaded ? Mode::review : mode_;
    ++revision_;
    ++historyRevision_;
}

void Session::setInspecting(bool on) {
    timeline_->setInspecting(on);
    // A frame that was run without it is run again.
    if (on && frame() != nullptr && timeline_->inspection() == nullptr &&
        (state().isBetweenFrames() || failure() != nullptr)) {
        seek(frameNumber());
    }
}

} // namespace palmkvm
