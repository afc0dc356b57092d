// palmkvm-runner: the process in which the window runs a game. See RunProcess for the other end.

#include "replay/breakpoint_watch.hpp"
#include "replay/frame_log.hpp"
#include "replay/observers.hpp"
#include "replay/patience.hpp"
#include "replay/pixel_probe.hpp"
#include "replay/run_process.hpp"
#include "replay/watchdog.hpp"

#include <fmt/core.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

namespace palmkvm {
namespace {

/// Carries out requests, under whichever observers they call for.
class Server {
public:
    explicit Server(const Setup& setup)
        : run_(fmt::format("/proc/self/fd/{}", RunProcess::moduleDescriptor), setup.start,
               setup.repeat),
          machine_(run_.machine()) {}

    Reply serve(const Request& request) {
        Reply reply;
        if (request.listDatabases) {
            reply.databasesAtStart = machine_.storage().all();
        }
        prepare(request);
        machine_.controls().schedule(request.input);
        runFrames(request, reply);
        machine_.controls().forgetScheduled();
        collect(request, reply);
        return reply;
    }

private:
    void prepare(const Request& request) {
        breakpoints_.set(request.breakpoints);
        if (!request.exposure) {
            exposure_.reset();
        } else if (!exposure_) {
            exposure_.emplace(machine_);
        }
        if (request.inspectFrom > machine_.frame().number) {
            log_.reset();
        }
        if (request.pixel) {
            probe_.emplace(machine_, *request.pixel);
        }
    }

    void runFrames(const Request& request, Reply& reply) {
        const auto began = HostClock::now();
        while (machine_.frame().number < request.untilFrames && !reply.breakpoint &&
               reply.hostTime < request.hostBudget) {
            if (!log_ && machine_.frame().number >= request.inspectFrom &&
                machine_.now() == machine_.frame().start) {
                log_.emplace(machine_);
            }
            attachObservers();
            const Frame* frame = run_.advance(request.untilTime);
            if (frame != nullptr) {
                endFrame(*frame, reply);
            }
            reply.hostTime = std::chrono::duration_cast<Micros>(HostClock::now() - began);
            if (frame == nullptr) {
                break;
            }
        }
    }

    void attachObservers() {
        observers_.clear();
        const auto attach = [this](auto& observer) {
            if (observer) {
                observers_.add(*observer);
            }
        };
        attach(log_);
        attach(exposure_);
        attach(probe_);
        if (breakpoints_.needsToObserve()) {
            observers_.add(breakpoints_);
        }
        machine_.setObserver(observers_.empty() ? nullptr : &observers_);
    }

    void endFrame(Frame frame, Reply& reply) {
        const Surface& screen = machine_.display().screen();
        reply.breakpoint = breakpoints_.check(frame, state_.frameScreen, screen);
        state_.frameScreen = screen;
        frame.hash = screen.hash();
        reply.frames.push_back(frame);
        if (log_) {
            reply.inspection = std::move(*log_).finish();
            log_.reset();
        }
    }

    void collect(const Request& request, Reply& reply) {
        reply.failure = run_.failure();
        reply.output = std::exchange(machine_.output(), {});
        if (!request.sound) {
            reply.output.tones.clear();
        }
        if (request.live) {
            reply.changedDatabases = machine_.storage().takeChanges();
        } else {
            machine_.storage().forgetChanges();
            reply.output.beams.clear();
        }
        if (exposure_ && machine_.now() >= request.untilTime) {
            reply.shades = exposure_->shades();
            exposure_.reset();
        }
        if (probe_) {
            reply.pixelTouches = probe_->touches();
            probe_.reset();
        }
        state_.framesEnded = run_.failure() ? run_.failure()->frame : machine_.frame().number;
        state_.now = machine_.now();
        state_.frameStart = machine_.frame().start;
        state_.quietUntil = machine_.quietUntil();
        state_.earliestInput = machine_.controls().earliestInput();
        state_.linesLogged += reply.output.log.size();
        state_.ending = run_.failure() ? std::nullopt : machine_.ending();
        state_.wantsSystemKeys = machine_.controls().wantsSystemKeys();
        state_.screen = machine_.display().screen();
        reply.state = state_;
    }

    Run run_;
    Machine& machine_;
    RunState state_;
    Observers observers_;
    BreakpointWatch breakpoints_;
    std::optional<FrameLog> log_;
    std::optional<Exposure> exposure_;
    std::optional<PixelProbe> probe_;
};

void dieWithParent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/// The copy is made our sibling, so that the window can wait for it like any child of its own.
void forkOnto(Channel& channel, Descriptor theCopysEnd) {
    const long id = syscall(SYS_clone, CLONE_PARENT | SIGCHLD, nullptr, nullptr, nullptr, nullptr);
    if (id == 0) {
        channel = Channel(std::move(theCopysEnd));
        dieWithParent();
        watchdog::start();
    } else {
        channel.send(std::to_string(id > 0 ? id : -errno));
    }
}

} // namespace
} // namespace palmkvm

int main() {
    using namespace palmkvm;
    std::signal(SIGINT, SIG_IGN); // Ctrl-C is for the window to act on
    dieWithParent();
    Channel channel{Descriptor(RunProcess::channelDescriptor)};
    const auto setup = channel.receive();
    if (!setup) {
        fmt::print(stderr, "palmkvm-runner is for palmkvm to start\n");
        return 2;
    }
    Server server(decode<Setup>(setup->bytes));
    while (auto message = channel.receive()) {
        if (message->enclosed) {
            forkOnto(channel, std::move(message->enclosed));
        } else {
            channel.send(encode(server.serve(decode<Request>(message->bytes))));
        }
    }
    leaveProcess(0);
}
