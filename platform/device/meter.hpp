#pragma once

#include <cstdint>

/// Counts down the running thread's device time. It is global so that an Array access, which is
/// inlined into a game, can pay without a call. This file is installed as kvm/meter.hpp, and built
/// modules rely on it: a change here raises PALMKVM_API_VERSION.
namespace palmkvm::meter {

/// Microseconds until the machine must be told, by Machine::settle.
extern std::int64_t left;
extern std::int64_t arrayCost;
/// Whether there is an Observer.
extern bool watched;

} // namespace palmkvm::meter
