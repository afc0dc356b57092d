#pragma once

#include "replay/channel.hpp"
#include "replay/module.hpp"
#include "replay/protocol.hpp"

#include <sys/types.h>

namespace palmkvm {

/// The module as a file in memory, which no rebuild can change under a run.
Descriptor privateCopyOf(const Module& module);

/// A run in a child process, which stands still between requests and dies with this object.
class RunProcess {
public:
    /// Where the new process finds its line to us, and its private copy of the module.
    static constexpr int channelDescriptor = 3, moduleDescriptor = 4;

    /// Both throw std::runtime_error if the system has no process to give.
    RunProcess(const Module& module, const Start& start);
    /// A second process in the very same state: threads, statics and all.
    RunProcess fork() const;

    RunProcess(RunProcess&& other) noexcept;
    RunProcess& operator=(RunProcess other) noexcept;
    ~RunProcess();

    /// A process that dies answers with a failure. While an answer is slow to come, `keepWaiting`
    /// is called many times a second; if it says no, there is none, and only `lastWord` may follow.
    std::optional<Reply> ask(const Request& request, const std::function<bool()>& keepWaiting);
    /// The answer that `ask` gave up on, if it can be had soon. From a game that is looping with no
    /// API call it is a hang, with all that the game did before.
    std::optional<Reply> lastWord();
    pid_t id() const { return id_; }
    const RunState& state() const { return *state_; }

private:
    RunProcess(Channel channel, pid_t id, std::shared_ptr<const RunState> state);
    Reply receive();
    Failure explainDeath();

    Channel channel_;
    pid_t id_ = 0;
    std::shared_ptr<const RunState> state_;
};

} // namespace palmkvm
