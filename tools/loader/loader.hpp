#pragma once

// What a user means by PROGRAM. Each of these throws std::runtime_error, with a sentence that says
// what the file is instead.

#include "replay/storage/library.hpp"

namespace palmkvm {

/// The content decides what it is. `mainClass` chooses among a Java program's.
ProgramPtr readProgram(const std::filesystem::path& path, const std::string& mainClass = {});

/// The shipped games and the user's own.
Library userLibrary();

/// A name from that library, or else a path.
ProgramPtr findProgram(const std::string& nameOrPath, const std::string& mainClass = {});

} // namespace palmkvm
