#pragma once

// Compiles Java with ecj or javac, against the VM's own library.

#include "originals/process.hpp"
#include "originals/sources.hpp"

namespace palmkvm::originals {

bool hasCompiler();

/// Writes the library's class files into the folder, and returns what to give as -bootclasspath.
std::filesystem::path writeLibrary(const TemporaryFolder& folder);

/// Class files by their classes' names, with line numbers and local variables. They are kept in the
/// user's cache, so that the same sources are compiled once. The compiler's errors are thrown as it
/// worded them.
Files compile(std::span<const Source> sources);

} // namespace palmkvm::originals
