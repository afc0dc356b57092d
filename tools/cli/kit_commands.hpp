#pragma once

// The porting kit's subcommands. Each prints its result and returns the exit status.

#include "bitmap/convert.hpp"
#include "check/check.hpp"
#include "port/port.hpp"
#include "site/site.hpp"

namespace palmkvm {

int newCommand(const std::filesystem::path& folder);
int portCommand(const port::Request& request);
int webCommand(const site::Request& request);
int checkCommand(const std::string& game, const check::Options& options);
int compareCommand(const std::string& original, const std::string& port,
                   const check::Options& options);
int bitmapCommand(const bitmap::Conversion& conversion, bool quiet);

} // namespace palmkvm
