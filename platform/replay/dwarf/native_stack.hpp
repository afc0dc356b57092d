#pragma once

// Walks the stack of the code that calls it, by the C++ runtime's unwinder.

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

namespace palmkvm::dwarf {

struct NativeFrame {
    std::uintptr_t call = 0; ///< An address within the call that it is making.
    std::uintptr_t cfa = 0;  ///< Its canonical frame address.
    /// Those that outlive a call, by their DWARF numbers.
    std::map<unsigned, std::uintptr_t> registers;
};

/// Innermost first.
std::vector<NativeFrame> nativeFrames();

/// Gives the frames' `call`s alone, and quickly: a stack that has been met before is known again
/// by its return addresses, with no unwinding.
class CallTracer {
public:
    const std::vector<std::uintptr_t>& calls();

private:
    struct Trace {
        std::vector<std::uintptr_t> calls;
        std::vector<const std::uintptr_t*> places; ///< Of each one's return address.

        bool isOnStack() const;
    };

    std::unordered_map<const void*, std::vector<Trace>> known_; ///< By the top of the stack.
    Trace latest_;
};

} // namespace palmkvm::dwarf
