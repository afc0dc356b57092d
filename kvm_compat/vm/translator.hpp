#pragma once

#include "vm/classes.hpp"

namespace palmkvm::vm {

class Program;

/// Verifies a method, and turns its bytecodes into instructions. Throws as `verify` does.
std::unique_ptr<Code> translate(const JavaMethod& method, Program& program);

} // namespace palmkvm::vm
