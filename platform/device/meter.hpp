#pragma once

#include <cstdint>
#include <utility>

/// The running machine's taximeter. It is global so that code inlined into a game can pay for an
/// Array access or a drawing call without calling the Machine; kvm/meter.hpp declares it for that.
namespace palmkvm::meter {

/// Microseconds until the machine must be told, by Machine::settle. Never above 0 while `watched`.
extern std::int64_t left;
extern std::int64_t arrayCost;
/// Whether an Observer wants to hear of everything.
extern bool watched;

/// This frame's drawing so far, as one sum: its microseconds, and Machine::oneDrawingCall for each
/// call. Its first call must be charged through the Machine.
extern std::int64_t drawing;

/// The file and line of the running thread's last call.
extern std::pair<const char*, int> lastCall;

} // namespace palmkvm::meter
