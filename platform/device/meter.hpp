#pragma once

#include <cstdint>

/// Counts down the running thread's device time. It is global so that an Array access, which is
/// inlined into a game, can pay without a call. This file is installed as kvm/meter.hpp, and built
/// modules rely on it: a change here raises PALMKVM_API_VERSION.
namespace palmkvm::meter {

/// Microseconds until the machine must be told, by Machine::settle. Never above 0 while `watched`.
extern std::int64_t left;
extern std::int64_t arrayCost;
/// Whether an Observer wants to hear of everything.
extern bool watched;

} // namespace palmkvm::meter
