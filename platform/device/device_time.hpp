#pragma once

#include <algorithm>
#include <chrono>

namespace palmkvm {

/// Device time, as a span or as a moment counted from the start of the run.
using Micros = std::chrono::microseconds;
using Millis = std::chrono::milliseconds;
using namespace std::chrono_literals;

/// The clock, sleeps and input all move in ticks.
constexpr Micros tick = 10ms;
constexpr Micros never = Micros::max();

/// `time` is not negative.
constexpr Micros::rep ticksIn(Micros time) {
    return static_cast<Micros::rep>(static_cast<std::uint64_t>(time.count()) / tick.count());
}

constexpr Micros tickBefore(Micros time) {
    return ticksIn(time) * tick;
}

constexpr Micros tickAfter(Micros time) {
    return tickBefore(time) + tick;
}

constexpr Micros tickAtOrAfter(Micros time) {
    return tickBefore(time + tick - 1us);
}

constexpr Millis toMillis(Micros time) {
    return std::chrono::duration_cast<Millis>(time);
}

/// For showing. Dividing by 1.0s would give a long double, which fmt 9 rounds wrongly.
constexpr double toSeconds(Micros time) {
    return static_cast<double>(time.count()) / 1e6;
}

} // namespace palmkvm
