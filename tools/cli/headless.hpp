#pragma once

#include "cli/run_options.hpp"

namespace palmkvm {

/// Runs the game in this process, as fast as it goes, and then leaves the process.
[[noreturn]] void runHeadless(const RunOptions& options);

} // namespace palmkvm
