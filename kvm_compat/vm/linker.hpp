#pragma once

#include "vm/bytecode.hpp"
#include "vm/class_loader.hpp"

#include <optional>

namespace palmkvm::vm {

/// A bytecode with what it names looked up.
struct LinkedBytecode : Bytecode {
    JavaClass* type =
        nullptr; ///< What is made or tested for, or the class that a member is named in.
    JavaField* field = nullptr;
    JavaMethod* method = nullptr;
    /// If set, this bytecode only throws.
    std::optional<Failure> failure;
};

/// Throws ClassFormatError for malformed code. What is merely missing becomes a `failure`.
std::vector<LinkedBytecode> link(const JavaMethod& method, ClassLoader& loader);

} // namespace palmkvm::vm
