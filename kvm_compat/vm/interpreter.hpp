#pragma once

#include "vm/classes.hpp"

namespace palmkvm::vm {

class Program;

/// Runs a method that has been prepared, on the device's running thread. What it does not catch is
/// thrown on as a JavaThrow.
Slot interpret(Program& program, JavaMethod& method, std::span<const Slot> arguments);

} // namespace palmkvm::vm
