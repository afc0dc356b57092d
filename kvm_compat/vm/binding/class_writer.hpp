#pragma once

#include "vm/class_file.hpp"

namespace palmkvm::vm {

/// Writes what a compiler needs to know of a class: its members, their constants and their `throws`
/// clauses, but no code.
Bytes writeClassFile(const ClassFile& file);

} // namespace palmkvm::vm
