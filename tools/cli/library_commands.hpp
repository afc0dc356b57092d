#pragma once

// The subcommands for the user's own things. Each prints its result and returns the exit status.

#include "cli/run_options.hpp"

namespace palmkvm {

int listCommand();
int installCommand(const std::filesystem::path& file, const std::string& mainClass);
int uninstallCommand(const std::string& name);
int whereCommand(const RunOptions& options);

} // namespace palmkvm
