#include "replay/session.hpp"

#include "files/files.hpp"

#include <fmt/core.h>

namespace palmkvm {

namespace fs = std::filesystem;

Session::Session(Module module, SessionOptions options, Patience patience)
    : patience_(std::move(patience)), recordTo_(std::move(options.recordTo)),
      saver_(std::move(options.saver)) {
    options.history.requireGame(module.manifest().name);
    if (saver_ && options.history.isPlainInput()) {
        options.history.start.databases = saver_->load();
    }
    if (options.stateFolder) {
        stateFolder_.emplace(*options.stateFolder);
    }
    if (options.watch) {
        watch_.emplace(module.path());
    }
    timeline_ =
        std::make_unique<Timeline>(std::move(module), std::move(options.history), patience_);
    followingFile_ = timeline_->history().end > 0ms;
    liveFrom_ = frameCount();
    if (recordTo_) {
        journals_.emplace_back(*recordTo_, *timeline_);
    }
    startOwnJournal();
}

Session::~Session() {
    flush();
    for (const std::string& notice : takeNotices()) {
        tell(notice);
    }
}

const Frame* Session::frame() const {
    return frameNumber() >= 0 ? &timeline_->frames()[frameNumber()] : nullptr;
}

FrameNumber Session::frameCount() const {
    return timeline_->frameCount();
}

const Failure* Session::failure() const {
    return timeline_->atFailure() ? &*timeline_->failure() : nullptr;
}

// ---- Playing ----

void Session::applyInput(Pace pace) {
    if (followingFile_ && frame() != nullptr && timeline_->history().isOverAfter(*frame())) {
        followingFile_ = false;
    }
    const bool looking = pace == Pace::stepping && state().framesEnded < frameCount();
    if ((followingFile_ || looking) && !hands_.busy()) {
        hands_.lostTouch();
        return;
    }
    if (!hands_.inTouch()) {
        timeline_->dropFuture();
        liveFrom_ = state().framesEnded;
        followingFile_ = false;
    }
    for (input::Action& action : hands_.take(timeline_->history().input)) {
        timeline_->addInput(std::move(action));
    }
}

Played Session::play(Micros until, bool wantShades) {
    if (timeline_->atEnd()) {
        return {};
    }
    applyInput(Pace::playing);
    return run(
        {.untilTime = tickAtOrAfter(until), .breakpoints = breakpoints_, .exposure = wantShades},
        Manner::performed);
}

void Session::finishFrame() {
    if (state().now != state().frameStart) {
        run({.untilFrames = state().framesEnded + 1}, Manner::passedThrough);
    }
}

Played Session::step() {
    if (timeline_->atEnd()) {
        return {};
    }
    applyInput(Pace::stepping);
    return run({.untilFrames = state().framesEnded + 1, .breakpoints = breakpoints_},
               Manner::performed);
}

Played Session::run(const Request& limits, Manner manner) {
    Played played;
    const FrameNumber framesBefore = state().framesEnded;
    Progress progress(patience_, framesBefore, limits.untilFrames);
    const bool byFrames = limits.untilFrames != Request::noFrame;
    while (state().now < limits.untilTime && state().framesEnded < limits.untilFrames &&
           !timeline_->atEnd() && !played.stop) {
        Request request = limits;
        request.sound = manner == Manner::performed;
        request.live = state().framesEnded >= liveFrom_;
        request.listDatabases = request.live && !live_ && saver_;
        request.untilFrames =
            std::min(limits.untilFrames, request.live ? Request::noFrame : liveFrom_);
        request.inspectFrom = byFrames ? limits.untilFrames - 1 : 0;
        std::optional<Reply> reply = !byFrames || progress.goOnAt(state().framesEnded)
                                         ? timeline_->advance(request)
                                         : std::nullopt;
        if (!reply) {
            played.stop = "Stopped waiting for the game";
            break;
        }
        live_ = request.live;
        if (manner == Manner::performed) {
            noteWarnings(reply->output.log);
        }
        passOn(request, *reply);
        played.tones.insert(played.tones.end(), reply->output.tones.begin(),
                            reply->output.tones.end());
        played.shades = std::move(reply->shades);
        played.stop = reply->failure ? reply->failure->message : reply->breakpoint;
        if (auto divergence = backOutOfDivergence()) {
            played.stop = std::move(divergence);
        }
    }
    liveFrom_ = std::max(liveFrom_, state().framesEnded);
    revision_ += state().framesEnded != framesBefore || played.stop ? 1 : 0;
    updateJournals();
    return played;
}

void Session::noteWarnings(std::span<const LogLine> log) {
    for (const LogLine& line : log) {
        if (line.kind != LogLine::Kind::printed) {
            notices_.push_back(line.text.substr(0, line.text.find('\n')));
        }
    }
}

/// Hands on what the game has printed, stored and beamed.
void Session::passOn(const Request& request, Reply& reply) {
    if (request.live) {
        for (const LogLine& line : reply.output.log) {
            print(line);
        }
        std::fflush(stdout);
    }
    if (request.listDatabases) {
        saver_->continueFrom(reply.databasesAtStart);
    }
    if (saver_) {
        saver_->take(std::move(reply.changedDatabases), reply.output.beams);
    }
}

// ---- Travelling ----

bool Session::seek(FrameNumber frame) {
    const FrameNumber framesEnded = std::clamp(frame, 0, Request::noFrame - 2) + 1;
    leaveThePresent();
    bool arrived = timeline_->seek(std::min(framesEnded, liveFrom_), Timeline::OnDivergence::stop);
    if (const auto divergence = backOutOfDivergence()) {
        notices_.push_back(*divergence);
    } else if (arrived && framesEnded > liveFrom_) {
        arrived =
            !run({.untilFrames = framesEnded}, Manner::passedThrough).stop || timeline_->atEnd();
    }
    updateJournals();
    return arrived;
}

void Session::leaveThePresent() {
    hands_.lostTouch();
    live_ = false;
    ++revision_;
}

/// Goes back to the last frame that matched, so that another run is never shown as the saved one.
std::optional<std::string> Session::backOutOfDivergence() {
    std::optional<std::string> message;
    while (const auto frame = timeline_->takeDivergence()) {
        message = describeDivergence(*frame);
        leaveThePresent();
        followingFile_ = false;
        timeline_->seek(*frame, Timeline::OnDivergence::stop);
    }
    return message;
}

bool Session::resume() {
    const bool arrived = frameCount() == 0 || seek(frameCount() - 1);
    followingFile_ = followingFile_ && !arrived;
    return state().ending && frameNumber() > 0 ? seek(frameNumber() - 1) : arrived;
}

void Session::setInspecting(bool on) {
    timeline_->setInspecting(on);
    if (on && frame() != nullptr && (state().now == state().frameStart || failure() != nullptr)) {
        seek(frameNumber());
    }
}

std::optional<std::vector<PixelTouch>> Session::pixelHistory(const PixelQuery& query) {
    return timeline_->pixelHistory(query);
}

// ---- Saved states and reloading ----

void Session::quickSave() {
    if (!stateFolder_) {
        notices_.emplace_back("There is no folder for quick saves");
        return;
    }
    try {
        const fs::path path = stateFolder_->quickSave(manifest().name);
        fs::create_directories(path.parent_path());
        writeAtomically(path, recordingSoFar(*timeline_));
        notices_.push_back(fmt::format("Saved at frame {}", frameNumber()));
    } catch (const std::runtime_error& error) {
        notices_.push_back(fmt::format("Not saved: {}", error.what()));
    }
}

void Session::quickLoad() {
    try {
        if (!stateFolder_ || !fs::exists(stateFolder_->quickSave(manifest().name))) {
            notices_.push_back(fmt::format("{} has no quick save yet", manifest().title));
            return;
        }
        Recording saved = loadRecording(stateFolder_->quickSave(manifest().name));
        saved.requireGame(manifest().name);
        const FrameNumber frames = saved.markedFrames();
        adopt(std::make_unique<Timeline>(timeline_->module(), std::move(saved), patience_),
              Files::fresh);
        if (resume() && state().framesEnded == frames) {
            notices_.push_back(fmt::format("Loaded frame {}", frameNumber()));
        }
    } catch (const std::runtime_error& error) {
        notices_.push_back(fmt::format("Not loaded: {}", error.what()));
    }
}

bool Session::reload() {
    try {
        auto trial = std::make_unique<Timeline>(Module(timeline_->module().path()),
                                                timeline_->asRecording(), patience_);
        trial->setInspecting(timeline_->inspecting());
        if (!trial->seek(std::max(state().framesEnded, 1))) {
            throw std::runtime_error("the replay was cancelled");
        }
        if (trial->failure()) {
            throw std::runtime_error(trial->failure()->message);
        }
        if (trial->state().ending && trial->state().framesEnded < state().framesEnded) {
            throw std::runtime_error(fmt::format(
                "the new one ends in frame {}{}", trial->state().framesEnded - 1,
                trial->frames().back().exceptions > 0 ? ". " + trial->log().back().text : ""));
        }
        const auto differs = trial->takeDivergence();
        adopt(std::move(trial), Files::same);
        notices_.push_back(
            fmt::format("Reloaded at frame {}", frameNumber()) +
            (differs ? fmt::format("; the first frame to differ is {}", *differs) : ""));
        return true;
    } catch (const std::runtime_error& error) {
        notices_.push_back(fmt::format("Not reloaded, so the old build runs on: {}", error.what()));
        return false;
    }
}

void Session::adopt(std::unique_ptr<Timeline> timeline, Files files) {
    journals_.clear();
    timeline->setInspecting(timeline_->inspecting());
    timeline_ = std::move(timeline);
    liveFrom_ = frameCount();
    leaveThePresent();
    if (files == Files::fresh) {
        ownFile_.reset();
    }
    if (recordTo_) {
        startJournal([&] { return *recordTo_; });
    }
    startOwnJournal();
}

// ---- Files ----

void Session::startOwnJournal() {
    if (stateFolder_) {
        startJournal([&] {
            return ownFile_ ? *ownFile_
                            : ownFile_.emplace(stateFolder_->newRecording(manifest().name));
        });
    }
}

void Session::startJournal(const std::function<fs::path()>& path) {
    try {
        journals_.emplace_back(path(), *timeline_);
    } catch (const std::runtime_error& error) {
        notices_.push_back(fmt::format("This run is not being recorded: {}", error.what()));
    }
}

void Session::updateJournals() {
    journals_.remove_if([&](Journal& journal) {
        try {
            journal.update();
            return false;
        } catch (const std::runtime_error& error) {
            notices_.push_back(fmt::format("The recording has stopped: {}", error.what()));
            return true;
        }
    });
}

std::optional<fs::path> Session::recordingFile() const {
    return journals_.empty() ? std::nullopt : std::optional(journals_.front().path());
}

bool Session::housekeep() {
    if (saver_ && saver_->isDue()) {
        saver_->flush();
    }
    return watch_ && watch_->changed() && reload();
}

std::optional<Millis> Session::housekeepingDue() const {
    if (watch_) {
        return FileWatch::period;
    }
    return saver_ && saver_->hasWork() ? std::optional(Saver::period) : std::nullopt;
}

void Session::flush() {
    if (saver_) {
        saver_->flush();
    }
}

std::vector<std::string> Session::takeNotices() {
    if (saver_) {
        for (std::string& notice : saver_->takeNotices()) {
            notices_.push_back(std::move(notice));
        }
    }
    return std::exchange(notices_, {});
}

} // namespace palmkvm
