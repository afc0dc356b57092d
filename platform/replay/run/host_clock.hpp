#pragma once

#include <chrono>

namespace palmkvm {

/// Real time, which nothing on the device ever sees.
using HostClock = std::chrono::steady_clock;
using HostTime = HostClock::time_point;

} // namespace palmkvm
