#pragma once

#include "vm/classes.hpp"

#include <span>

namespace palmkvm::vm {

struct CallFrame {
    /// These three need a method.
    const Position& position() const { return method->code->positionOf(pc); }
    SourceLine line() const { return {method->owner->sourceName.c_str(), position().line}; }
    /// The registers that hold objects.
    std::span<const Register> references() const {
        return std::span(method->code->references)
            .subspan(position().firstReference, position().referenceCount);
    }

    /// Up to date whenever anything but the interpreter can look.
    const Instruction* pc;
    /// Its locals come first. They begin at the caller's registers that hold the arguments.
    Slot* registers;
    JavaMethod* method; ///< Null where C++ called into Java.
};

/// The Java stack of one of the device's threads, for as long as that is inside Java code.
struct JavaThread {
    /// Past any of these, StackOverflowError.
    static constexpr std::size_t frameLimit = 8192, registerLimit = 65536;
    static constexpr int nestingLimit = 100; ///< Of calls from C++ into Java.

    /// Outermost first.
    std::span<const CallFrame> stack() const { return {frames.data() + 1, top + 1}; }

    ThreadId id{};
    int nesting = 0;
    CallFrame* top = nullptr; ///< The first frame stands for none.
    /// While bytecodes are free, this stands in for the device's meter, and counts them.
    std::int64_t fuel = 0;
    Micros lastRefuelled{};
    std::array<CallFrame, frameLimit> frames;
    std::array<Slot, registerLimit> registers;
};

} // namespace palmkvm::vm
