#pragma once

// Walks the stack of the code that calls it, by the C++ runtime's unwinder.

#include <cstdint>
#include <list>
#include <map>
#include <unordered_map>
#include <vector>

namespace palmkvm::dwarf {

struct NativeFrame {
    std::uintptr_t call = 0; ///< An address within the call that it is making.
    std::uintptr_t top = 0;  ///< Its stack pointer.
    std::uintptr_t cfa = 0;  ///< Its canonical frame address.
    /// Those that outlive a call, by their DWARF numbers.
    std::map<unsigned, std::uintptr_t> registers;
};

struct NativeStack {
    static constexpr std::size_t unnumbered = 0;

    /// The same whenever a tracer meets the same calls at the same place. They count up from 1.
    std::size_t number = unnumbered;
    std::vector<NativeFrame> frames; ///< Innermost first.
};

/// Unwinding takes microseconds, and a search asks for millions of stacks. So a stack that has been
/// met before is known again by its return addresses, with no unwinding.
class StackTracer {
public:
    enum class Registers { leftOut, read };

    explicit StackTracer(Registers registers) : registers_(registers) {}

    /// A numbered one stays where it is, and only the values of its registers ever change.
    const NativeStack& trace();

private:
    struct SavedRegister {
        const std::uintptr_t* slot;
        std::uintptr_t* value; ///< In a NativeFrame.
    };
    struct Trace {
        NativeStack stack;
        std::vector<SavedRegister> saved;

        bool isOnStack() const;
        void readRegisters() const;
    };
    struct Unwinding;

    /// Into `latest_`, and from there into `known` if it can be known again. True if so.
    bool unwind(std::uintptr_t above, std::list<Trace>& known);

    Registers registers_;
    /// By the top of the stack, the last to be met first.
    std::unordered_map<std::uintptr_t, std::list<Trace>> known_;
    std::size_t count_ = 0;
    Trace latest_;
};

} // namespace palmkvm::dwarf
