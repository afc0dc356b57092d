#include "replay/run/local_runner.hpp"

#include "device/text_entry.hpp"

namespace palmkvm {

LocalRunner::LocalRunner(ProgramPtr program, const Start& start, Hooks hooks, const Raster& raster)
    : run_(std::move(program), start, raster), machine_(run_.machine()), hooks_(std::move(hooks)) {}

std::optional<Reply> LocalRunner::run(const Request& request, const KeepWaiting& /*keepWaiting*/) {
    Reply reply;
    prepare(request);
    machine_.controls().schedule(request.input);
    runFrames(request, reply);
    machine_.controls().forgetScheduled();
    collect(request, reply);
    return reply;
}

void LocalRunner::prepare(const Request& request) {
    if (!std::exchange(wasLive_, request.live) && request.live) {
        machine_.storage().takeChanges(); // those of history, which were saved in their time
    }
    if (!request.exposure) {
        exposure_.reset();
    } else if (!exposure_) {
        exposure_.emplace(machine_);
    }
    if constexpr (canInspect) {
        prepareInspection(request);
    }
}

void LocalRunner::prepareInspection(const Request& request) {
    breakpoints_.set(request.breakpoints);
    if (request.inspectFrom > machine_.frame().number) {
        log_.reset();
    }
    if (request.transcribe || request.wantedEffect) {
        (transcript_ ? *transcript_ : transcript_.emplace(machine_))
            .setWanted(request.wantedEffect);
    }
    if (request.pixel) {
        probe_.emplace(machine_, *request.pixel);
    }
    if (request.snapshot) {
        snapshot_.emplace(subject_, *request.snapshot);
    }
    if (request.watch) {
        watch_.emplace(subject_, *request.watch, request.sampling);
    }
}

void LocalRunner::runFrames(const Request& request, Reply& reply) {
    const HostTime began = HostClock::now();
    Micros limit = request.untilTime;
    for (bool more = true; more && machine_.frame().number < request.untilFrames &&
                           reply.hostTime < request.hostBudget;) {
        if (canInspect && !log_ && machine_.frame().number >= request.inspectFrom &&
            machine_.now() == machine_.frame().start) {
            log_.emplace(subject_);
        }
        attachObservers();
        if (const Frame* frame = run_.advance(limit)) {
            more = endFrame(*frame, request, reply) && limit == request.untilTime;
        } else {
            const bool isAtWork =
                !run_.failure() && !machine_.ending() && machine_.asleepUntil() <= machine_.now();
            more = isAtWork && limit - request.untilTime < request.grace;
            limit = more ? tickAfter(limit) : limit;
        }
        reply.hostTime = std::chrono::duration_cast<Micros>(HostClock::now() - began);
    }
}

void LocalRunner::attachObservers() {
    observers_.clear();
    for (Observer* observer : hooks_.observers) {
        observers_.add(*observer);
    }
    const auto attach = [this](auto& observer) {
        if (observer) {
            observers_.add(*observer);
        }
    };
    attach(log_);
    attach(exposure_);
    attach(probe_);
    attach(snapshot_);
    attach(watch_);
    attach(transcript_);
    if (breakpoints_.needsToObserve()) {
        observers_.add(breakpoints_);
    }
    machine_.setObserver(observers_.asOne());
}

/// False if the request ends with this frame.
bool LocalRunner::endFrame(Frame frame, const Request& request, Reply& reply) {
    const Surface& screen = machine_.display().screen();
    if constexpr (canInspect) {
        inspectFrameEnd(frame, reply);
    }
    state_.frameScreen = screen;
    if (request.hashes) {
        frame.hash = screen.hash();
    }
    reply.frames.push_back(frame);
    return (!hooks_.frameEnded || hooks_.frameEnded(frame, screen)) && !reply.breakpoint;
}

void LocalRunner::inspectFrameEnd(const Frame& frame, Reply& reply) {
    reply.breakpoint = breakpoints_.check(frame, state_.frameScreen, machine_.display().screen());
    if (watch_) {
        watch_->reached({frame.number});
    }
    if (log_) {
        reply.inspection = std::move(*log_).finish();
        log_.reset();
    }
}

void LocalRunner::collect(const Request& request, Reply& reply) {
    reply.failure = run_.failure();
    reply.output = std::exchange(machine_.output(), {});
    if (!request.sound) {
        reply.output.tones.clear();
    }
    Storage& storage = machine_.storage();
    reply.databasesUsed = storage.takeNewlyUsed();
    if (request.live) {
        reply.changedDatabases = storage.takeChanges();
    } else {
        reply.output.beams.clear();
    }
    if (request.listDatabases) {
        reply.databases = storage.hashes();
    }
    if (exposure_ && machine_.now() >= request.untilTime) {
        reply.shades = exposure_->shades();
        exposure_.reset();
    }
    if constexpr (canInspect) {
        collectInspection(request, reply);
    }
    state_.framesEnded = run_.failure() ? run_.failure()->frame : machine_.frame().number;
    state_.now = machine_.now();
    state_.frameStart = machine_.frame().start;
    state_.quietUntil = machine_.quietUntil();
    state_.asleepUntil = machine_.asleepUntil();
    state_.earliestInput = machine_.controls().earliestInput();
    state_.linesLogged += reply.output.log.size();
    state_.ending = run_.failure() ? std::nullopt : machine_.ending();
    state_.wantsSystemKeys = machine_.controls().wantsSystemKeys();
    state_.expectsText = expectsText;
    state_.screen = machine_.display().screen();
    reply.state = state_;
}

void LocalRunner::collectInspection(const Request& request, Reply& reply) {
    if (probe_) {
        reply.pixelTouches = probe_->touches();
        probe_.reset();
    }
    if (snapshot_ && !reply.failure) {
        snapshot_->reached({machine_.frame().number - 1});
        reply.snapshot = snapshot_->take();
    }
    if (watch_) {
        reply.samples = watch_->take();
    }
    snapshot_.reset();
    watch_.reset();
    if (transcript_) {
        reply.effectDetail = transcript_->takeDetail();
        if (std::vector<Effect> effects = transcript_->take(); request.transcribe) {
            reply.effects = std::move(effects);
            reply.methods = run_.methods();
        }
    }
}

} // namespace palmkvm
