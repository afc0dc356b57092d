#pragma once

#include "cli/run_options.hpp"

namespace palmkvm {

/// Opens the window, on the launcher unless the options name a game or a recording.
int openWindow(const RunOptions& options);

} // namespace palmkvm
