#pragma once

#include "replay/run/program.hpp"
#include "replay/run/protocol.hpp"

namespace palmkvm {

/// A run that stands still between requests, wherever it lives.
class Runner {
public:
    /// Asked many times a second while a reply is slow to come.
    using KeepWaiting = std::function<bool()>;

    virtual ~Runner() = default;

    virtual const RunState& state() const = 0;
    /// A run that dies replies with a failure. If `keepWaiting` says no, there is no reply, and
    /// only `interrupt` may follow.
    virtual std::optional<Reply> run(const Request& request,
                                     const KeepWaiting& keepWaiting = {}) = 0;
    /// The reply that `run` gave up on, if it can be had soon. From a game that is looping with no
    /// API call it is a hang, with all that the game did before.
    virtual std::optional<Reply> interrupt() { return std::nullopt; }
    /// A second run in the very same state: threads, statics and all. Null where that cannot be
    /// done, and then every seek backwards is a replay from the start.
    virtual std::unique_ptr<Runner> copy() const { return nullptr; }
};

/// Gives a run that has not yet begun, or throws std::runtime_error.
using RunnerFactory = std::function<std::unique_ptr<Runner>(const ProgramPtr&, const Start&)>;

} // namespace palmkvm
