#pragma once

// Compiles Java with ecj or javac, against the VM's own library.

#include "originals/process.hpp"
#include "originals/sources.hpp"

namespace palmkvm::originals {

bool hasCompiler();

/// Writes the library's class files into the folder, and returns what to give as -bootclasspath.
std::filesystem::path writeLibrary(const TemporaryFolder& folder);

/// A compiler's output, by the classes' names.
Files readClassFolder(const std::filesystem::path& folder);

/// What `make` returns, which the user's cache keeps for the next call with the same `inputs`.
Files cachedClasses(std::string_view inputs, const std::function<Files()>& make);

/// Class files by their classes' names, with line numbers and local variables. They are kept in the
/// user's cache, so that the same sources are compiled once. The compiler's errors are thrown as it
/// worded them.
Files compile(std::span<const Source> sources);

} // namespace palmkvm::originals
