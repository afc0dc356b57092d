#pragma once

#include "replay/run/run.hpp"

#include <csignal>

/// Catches a game's crash or hang in a signal handler, words the cause, and jumps from the game's
/// stack back to the host's, which can then still save what it has. It stays out of the way of a
/// debugger, which sees each signal first, and counts processor time, so that neither a
/// breakpoint nor a busy machine looks like a hang.
namespace palmkvm::watchdog {

/// Sent to the process, this has a game that is looping just then count as hung at once.
constexpr int hurrySignal = SIGUSR1;

/// Needed again after a fork, which stops the timer.
void start();
/// These two go around the loading of a module. The libraries that are loaded from then on are the
/// game's own code, and in between its static initialisers run, from which nothing can be caught.
void beginLoading();
void endLoading();

/// As Machine::run, but if the game crashes or hangs, it sets `failure` and returns null.
const Frame* run(Machine& machine, Micros limit, std::optional<Failure>& failure);

} // namespace palmkvm::watchdog
