#pragma once

#include "replay/run/channel.hpp"
#include "replay/run/runner.hpp"

#include <sys/types.h>

namespace palmkvm {

/// The program as a file in memory, which no rebuild can change under a run.
Descriptor privateCopyOf(const Program& program);

/// A run in a child process, which dies with this object. It is copied by forking.
class ProcessRunner final : public Runner {
public:
    /// Where the new process finds its line to us, and its private copy of the program.
    static constexpr int channelDescriptor = 3, programDescriptor = 4;

    /// Throws std::runtime_error if the system has no process to give.
    static std::unique_ptr<ProcessRunner> start(const ProgramPtr& program, const Start& start);
    ProcessRunner(Channel channel, pid_t id, std::shared_ptr<const RunState> state)
        : channel_(std::move(channel)), id_(id), state_(std::move(state)) {}
    ~ProcessRunner() override;
    ProcessRunner(const ProcessRunner&) = delete;
    ProcessRunner& operator=(const ProcessRunner&) = delete;

    pid_t id() const { return id_; }

    const RunState& state() const override { return *state_; }
    std::optional<Reply> run(const Request& request, const KeepWaiting& keepWaiting = {}) override;
    std::optional<Reply> interrupt() override;
    std::unique_ptr<Runner> copy() const override;

private:
    Reply receive();
    /// Returns its wait status.
    int kill();

    Channel channel_;
    pid_t id_ = 0;
    std::shared_ptr<const RunState> state_; ///< Shared with its copies until one moves.
};

/// The other end: all that the child process does, to its exit.
[[noreturn]] void serveParent(const ProgramReader& read);

} // namespace palmkvm
