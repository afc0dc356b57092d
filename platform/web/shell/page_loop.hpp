#pragma once

#include "replay/run/program.hpp"

namespace palmkvm::web {

/// Reads a Java program, whether the page came with it or the player brought it, as a
/// WorkerProgram. The platform knows no Java, so the caller supplies it.
using JavaReader = ProgramReader;

/// Plays for as long as the page lasts.
[[noreturn]] void runPage(const JavaReader& readJava);

} // namespace palmkvm::web
