#pragma once

// What is known of a Java program before the VM has it.

#include "originals/original.hpp"
#include "replay/run/program.hpp"

namespace palmkvm {

/// Under the name by which it will run. Throws std::runtime_error, naming the file.
originals::Original readToRun(const std::filesystem::path& path, const std::string& mainClass);

Manifest manifestOf(const originals::Original& original);

} // namespace palmkvm
