// The child's end of a ProcessRunner.

#include "replay/run/local_runner.hpp"
#include "replay/run/process_runner.hpp"
#include "replay/run/watchdog.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

namespace palmkvm {
namespace {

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
        channel.send(std::to_string(id));
    }
}

} // namespace

void serveParent(const ProgramReader& read) {
    std::signal(SIGINT, SIG_IGN); // Ctrl-C is for the window to act on
    dieWithParent();
    Channel channel{Descriptor(ProcessRunner::channelDescriptor)};
    const auto start = channel.receive();
    if (!start) {
        tell("palmkvm-runner is for palmkvm to start");
        leaveProcess(2);
    }
    LocalRunner runner(read(fmt::format("/proc/self/fd/{}", ProcessRunner::programDescriptor)),
                       decode<Start>(start->bytes));
    while (auto message = channel.receive()) {
        if (message->enclosed) {
            forkOnto(channel, std::move(message->enclosed));
        } else {
            channel.send(encode(*runner.run(decode<Request>(message->bytes))));
        }
    }
    leaveProcess(0);
}

} // namespace palmkvm
