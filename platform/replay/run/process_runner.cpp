#include "replay/run/process_runner.hpp"

#include "files/paths.hpp"
#include "replay/run/watchdog.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

namespace palmkvm {
namespace {

[[noreturn]] void cannotStart(int error) {
    throw std::system_error(error, std::generic_category(), "cannot start the game's process");
}

pid_t spawnRunner(const Descriptor& channel, const Descriptor& image) {
    // Moved clear first, lest setting up one descriptor overwrite the other.
    constexpr int firstFree = ProcessRunner::programDescriptor + 1;
    const Descriptor clear(fcntl(image.number(), F_DUPFD_CLOEXEC, firstFree));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel.number(), ProcessRunner::channelDescriptor);
    posix_spawn_file_actions_adddup2(&actions, clear.number(), ProcessRunner::programDescriptor);
    posix_spawn_file_actions_addclosefrom_np(&actions, firstFree);

    std::string program = homeFolder() / "palmkvm-runner";
    const std::array<char*, 2> arguments{program.data(), nullptr};
    pid_t id = 0;
    const int error =
        posix_spawn(&id, program.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        cannotStart(error);
    }
    return id;
}

} // namespace

Descriptor privateCopyOf(const Program& program) {
    Descriptor copy(memfd_create(program.manifest().name.substr(0, 200).c_str(), MFD_CLOEXEC));
    const Bytes bytes = program.image();
    if (!copy || write(copy.number(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        cannotStart(errno);
    }
    return copy;
}

std::unique_ptr<ProcessRunner> ProcessRunner::start(const ProgramPtr& program, const Start& start) {
    auto [ours, theirs] = Channel::open();
    const pid_t id = spawnRunner(theirs, privateCopyOf(*program));
    theirs = {};
    ours.send(encode(start));
    return std::make_unique<ProcessRunner>(std::move(ours), id, std::make_shared<RunState>());
}

std::unique_ptr<Runner> ProcessRunner::copy() const {
    auto [ours, theirs] = Channel::open();
    channel_.send({}, theirs);
    const auto answer = channel_.receive();
    const pid_t id = answer ? std::stoi(answer->bytes) : -1;
    return id > 0 ? std::make_unique<ProcessRunner>(std::move(ours), id, state_) : nullptr;
}

ProcessRunner::~ProcessRunner() {
    kill();
}

int ProcessRunner::kill() {
    int status = 0;
    if (const pid_t id = std::exchange(id_, 0); id != 0) {
        ::kill(id, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(id, &status, 0));
    }
    return status;
}

std::optional<Reply> ProcessRunner::run(const Request& request, const KeepWaiting& keepWaiting) {
    channel_.send(encode(request));
    for (Millis wait = 100ms; keepWaiting && !channel_.ready(wait); wait = 20ms) {
        if (!keepWaiting()) {
            return std::nullopt;
        }
    }
    return receive();
}

std::optional<Reply> ProcessRunner::interrupt() {
    if (id_ != 0) {
        ::kill(id_, watchdog::hurrySignal);
    }
    return channel_.ready(2s) ? std::optional(receive()) : std::nullopt;
}

Reply ProcessRunner::receive() {
    if (const auto answer = channel_.receive()) {
        auto reply = decode<Reply>(answer->bytes);
        state_ = std::make_shared<RunState>(reply.state);
        return reply;
    }
    const int status = kill(); // in case it has only closed its end
    const std::string cause = WIFSIGNALED(status)
                                  ? strsignal(WTERMSIG(status))
                                  : fmt::format("exit status {}", WEXITSTATUS(status));
    return {.state = *state_,
            .failure = Failure{Failure::Kind::crash, state_->framesEnded, state_->now,
                               fmt::format("the game's process ended in or after frame {}: {}",
                                           state_->framesEnded, cause)}};
}

} // namespace palmkvm
