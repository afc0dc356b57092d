#pragma once

#include <cstdint>

/// The running machine's taximeter. It is global so that an Array access, inlined into a game,
/// costs one subtraction; kvm/array.hpp declares these same three for that.
namespace palmkvm::meter {

/// Microseconds until the machine must be told, by Machine::settle.
extern std::int64_t left;
extern std::int64_t arrayCost;
/// Whether an Observer wants to hear of everything.
extern bool watched;

} // namespace palmkvm::meter
