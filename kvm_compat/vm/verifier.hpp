#pragma once

// Proves that a method uses every value as its type allows, by inferring the types (section 4.10.2
// of the JVM specification). It trusts no StackMap. The interpreter relies on this proof, and
// checks only nulls, bounds, casts and interfaces.

#include "vm/verifier_types.hpp"

namespace palmkvm::vm {

/// A run of bytecodes that is entered only at its start, and has the same handlers throughout. A
/// subroutine's code has blocks of its own for each `jsr` that reaches it, so `jsr` and `ret` are
/// plain jumps.
struct Block {
    struct Handler {
        JavaClass* catches; ///< Null for anything.
        int block;
    };

    int first = 0, last = 0; ///< Bytecodes.
    TypeState entry;
    int next = -1;            ///< The block that it runs on or jumps into, if any.
    std::vector<int> targets; ///< A conditional branch's; or a switch's cases, then its default.
    std::vector<Handler> handlers;
};

struct VerifiedMethod {
    static constexpr int registerLimit = 16384;

    std::vector<LinkedBytecode> bytecodes;
    TypeState onEntry;
    std::vector<Block> blocks; ///< Those that can be reached, beginning with the entry.
};

/// Throws a Failure, which says where and why, for code that is unsound or too large to check.
VerifiedMethod verify(const JavaMethod& method, ClassLoader& loader);

constexpr bool isConditional(Opcode opcode) {
    return (opcode >= Opcode::ifeq && opcode <= Opcode::if_acmpne) || opcode == Opcode::ifnull ||
           opcode == Opcode::ifnonnull;
}

constexpr bool isReturn(Opcode opcode) {
    return opcode >= Opcode::ireturn && opcode <= Opcode::vreturn;
}

constexpr bool isSwitch(Opcode opcode) {
    return opcode == Opcode::tableswitch || opcode == Opcode::lookupswitch;
}

constexpr bool isLocalStore(Opcode opcode) {
    return opcode >= Opcode::istore && opcode <= Opcode::astore;
}

} // namespace palmkvm::vm
