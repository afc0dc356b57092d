#include "replay/run_process.hpp"

#include "files/paths.hpp"
#include "replay/watchdog.hpp"

#include <fcntl.h>
#include <fmt/core.h>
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

pid_t spawnRunner(const Descriptor& channel, const Descriptor& module) {
    // Moved clear first, lest setting up one descriptor overwrite the other.
    constexpr int firstFree = RunProcess::moduleDescriptor + 1;
    const Descriptor clear(fcntl(module.number(), F_DUPFD_CLOEXEC, firstFree));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel.number(), RunProcess::channelDescriptor);
    posix_spawn_file_actions_adddup2(&actions, clear.number(), RunProcess::moduleDescriptor);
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

Descriptor privateCopyOf(const Module& module) {
    Descriptor copy(memfd_create(module.manifest().name.substr(0, 200).c_str(), MFD_CLOEXEC));
    const Bytes& bytes = module.bytes();
    if (!copy || write(copy.number(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        cannotStart(errno);
    }
    return copy;
}

RunProcess::RunProcess(Channel channel, pid_t id, std::shared_ptr<const RunState> state)
    : channel_(std::move(channel)), id_(id), state_(std::move(state)) {}

RunProcess::RunProcess(const Module& module, const Start& start)
    : channel_(Descriptor()), state_(std::make_shared<RunState>()) {
    auto [ours, theirs] = Channel::open();
    id_ = spawnRunner(theirs, privateCopyOf(module));
    theirs = {};
    channel_ = std::move(ours);
    channel_.send(encode(Setup{start, module.manifest().repeat}));
}

RunProcess RunProcess::fork() const {
    auto [ours, theirs] = Channel::open();
    channel_.send({}, theirs);
    const auto answer = channel_.receive();
    const pid_t id = answer ? std::stoi(answer->bytes) : -ESRCH;
    if (id < 0) {
        cannotStart(-id);
    }
    return {std::move(ours), id, state_};
}

RunProcess::RunProcess(RunProcess&& other) noexcept
    : RunProcess(std::move(other.channel_), std::exchange(other.id_, 0), std::move(other.state_)) {}

RunProcess& RunProcess::operator=(RunProcess other) noexcept {
    std::swap(channel_, other.channel_);
    std::swap(id_, other.id_);
    std::swap(state_, other.state_);
    return *this;
}

RunProcess::~RunProcess() {
    if (id_ != 0) {
        kill(id_, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
    }
}

std::optional<Reply> RunProcess::ask(const Request& request,
                                     const std::function<bool()>& keepWaiting) {
    channel_.send(encode(request));
    for (Millis wait = 100ms; !channel_.ready(wait); wait = 20ms) {
        if (!keepWaiting()) {
            return std::nullopt;
        }
    }
    return receive();
}

std::optional<Reply> RunProcess::lastWord() {
    if (id_ != 0) {
        kill(id_, watchdog::hurrySignal);
    }
    return channel_.ready(2s) ? std::optional(receive()) : std::nullopt;
}

Reply RunProcess::receive() {
    const auto answer = channel_.receive();
    if (!answer) {
        return Reply{.state = *state_, .failure = explainDeath()};
    }
    auto reply = decode<Reply>(answer->bytes);
    state_ = std::make_shared<RunState>(reply.state);
    return reply;
}

Failure RunProcess::explainDeath() {
    int status = 0;
    if (const pid_t id = std::exchange(id_, 0); id != 0) {
        kill(id, SIGKILL); // in case it has only closed its end
        TEMP_FAILURE_RETRY(waitpid(id, &status, 0));
    }
    return {Failure::Kind::crash, state_->framesEnded, state_->now,
            fmt::format("the game's process ended in or after frame {}: {}", state_->framesEnded,
                        WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                                            : fmt::format("exit status {}", WEXITSTATUS(status)))};
}

} // namespace palmkvm
