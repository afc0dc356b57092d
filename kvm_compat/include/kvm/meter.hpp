#pragma once

#include <cstdint>
#include <utility>

/// The device's taximeter, which the code that is inlined into a game runs down without a call.
/// A game does not name it; device/meter.hpp explains it.
namespace palmkvm::meter {
extern std::int64_t left;
extern std::int64_t arrayCost;
extern bool watched;
extern std::int64_t drawing;

extern std::pair<const char*, int> lastCall;
} // namespace palmkvm::meter
