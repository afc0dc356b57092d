#pragma once

// What the interpreter leaves its loop for: the device, errors, and whatever else is rare or slow.

#include "vm/program.hpp"

namespace palmkvm::vm {

/// Each call needs the thread's top frame, and the meter, to be up to date.
class SlowPaths {
public:
    SlowPaths(Program& running, JavaThread& on);

    /// Tells the observer of the time that bytecodes have taken, before the meter is set to `left`.
    void reportTime(std::int64_t left) const;
    /// For a meter that has run out: lets the device, and so other threads, have their turn.
    /// `jumpCost` is that of the jump back that emptied it, if one did.
    void settle(const std::int32_t* jumpCost);
    void reportWrite(JavaArray& array, std::uint64_t index) const;

    JavaObject& newArray(JavaClass& type, std::span<const Slot> lengths);
    void lock(JavaObject& object);
    void unlock(JavaObject& object);

    /// These make what is to be thrown.
    JavaObject* nullError() const;
    static JavaObject* indexError(const JavaArray& array, std::uint64_t index);
    static JavaObject* classError(const char* errorClass, const JavaClass& has,
                                  const JavaClass& wanted);

    /// Moves the thread to the handler for it. False if there is none short of C++.
    bool unwind(JavaObject& thrown);

    Program& program;
    JavaThread& thread;
    std::int64_t& meter; ///< The device's, or the thread's fuel.

private:
    SourceLine here() const { return thread.top->line(); }
};

} // namespace palmkvm::vm
