#pragma once

#include "replay/run/program.hpp"

namespace palmkvm::web {

/// Each of the page's run modules defines this: one for a C++ game, which is linked in, and one for
/// any Java program, which is in `image`. It is as Program::load.
LoadedProgram loadLinkedProgram(const Bytes& image, const Start& start);

} // namespace palmkvm::web
