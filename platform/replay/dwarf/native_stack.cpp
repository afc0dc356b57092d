#include "replay/dwarf/native_stack.hpp"

#include <unwind.h>

#include <array>
#include <bit>
#include <type_traits>

namespace palmkvm::dwarf {
namespace {

#if defined(__x86_64__)
constexpr unsigned stackPointer = 7;
constexpr std::array calleeSaved{3, 6, 12, 13, 14, 15};
#elif defined(__aarch64__)
constexpr unsigned stackPointer = 31;
constexpr std::array calleeSaved{19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29};
#else // variables that lie in registers will read as optimised out
constexpr unsigned stackPointer = ~0U;
constexpr std::array<int, 0> calleeSaved{};
#endif

constexpr std::size_t depthLimit = 256;

[[gnu::no_sanitize_address]] std::uintptr_t wordAt(const std::uintptr_t* place) {
    return *static_cast<const volatile std::uintptr_t*>(place);
}

/// Where an inner function has saved a register of this frame, from `lowest` up. The unwinder does
/// not say, but it writes there to set the register. Null with one that keeps a copy instead.
const std::uintptr_t* slotOf(_Unwind_Context* context, int number, std::uintptr_t lowest) {
    const std::uintptr_t value = _Unwind_GetGR(context, number);
    const auto* slot = std::bit_cast<const std::uintptr_t*>(_Unwind_GetCFA(context));
    while (std::bit_cast<std::uintptr_t>(--slot) >= lowest) {
        if (wordAt(slot) == value) {
            _Unwind_SetGR(context, number, ~value);
            const bool followed = wordAt(slot) != value;
            _Unwind_SetGR(context, number, value);
            if (followed) {
                return slot;
            }
        }
    }
    return nullptr;
}

} // namespace

/// Gathers the frames that lie above an address.
struct StackTracer::Unwinding {
    std::uintptr_t above = 0;
    Registers registers{};
    Trace& trace;
    std::uintptr_t lowest = 0; ///< The top of the last frame to be passed over.
    bool foundSlots = true;

    _Unwind_Reason_Code add(_Unwind_Context* context) {
        std::vector<NativeFrame>& frames = trace.stack.frames;
        // The unwinder gives the frame address of the function that this one has called.
        const std::uintptr_t top = _Unwind_GetCFA(context);
        if (top <= above) {
            lowest = top;
            return _URC_NO_REASON;
        }
        if (!frames.empty()) {
            frames.back().cfa = top;
        }
        if (_Unwind_GetIP(context) == 0 || frames.size() == depthLimit) {
            return _URC_END_OF_STACK;
        }
        frames.push_back({.call = _Unwind_GetIP(context) - 1, .top = top});
        if (registers == Registers::read) {
            addRegisters(context, frames.back());
        }
        return _URC_NO_REASON;
    }

    void addRegisters(_Unwind_Context* context, NativeFrame& frame) {
        frame.registers[stackPointer] = frame.top;
        for (const int number : calleeSaved) {
            std::uintptr_t& value = frame.registers[static_cast<unsigned>(number)];
            value = _Unwind_GetGR(context, number);
            trace.saved.push_back({slotOf(context, number, lowest), &value});
            foundSlots = foundSlots && trace.saved.back().slot != nullptr;
        }
    }
};

/// Each return address that matches fixes the size of the next frame, and so the next place.
[[gnu::no_sanitize_address]] bool StackTracer::Trace::isOnStack() const {
    for (const NativeFrame& frame : stack.frames) { // NOLINT(readability-use-anyofallof)
        if (*(std::bit_cast<const std::uintptr_t*>(frame.top) - 1) != frame.call + 1) {
            return false;
        }
    }
    return true;
}

void StackTracer::Trace::readRegisters() const {
    for (const auto& [slot, value] : saved) {
        *value = wordAt(slot);
    }
}

[[gnu::noinline]] const NativeStack& StackTracer::trace() {
    __builtin_unwind_init(); // saves each register, so that all the callers' are on the stack
    const auto top = std::bit_cast<std::uintptr_t>(__builtin_frame_address(0));
    std::list<Trace>& known = known_[top];
    for (auto each = known.begin(); each != known.end(); ++each) {
        if (each->isOnStack()) {
            known.splice(known.begin(), known, each);
            each->readRegisters();
            return each->stack;
        }
    }
    return unwind(top, known) ? known.front().stack : latest_.stack;
}

[[gnu::noinline]] bool StackTracer::unwind(std::uintptr_t above, std::list<Trace>& known) {
    latest_ = {};
    // Were frames copied as their list grows, the pointers to their registers would dangle.
    static_assert(std::is_nothrow_move_constructible_v<NativeFrame>);
    Unwinding unwinding{above, registers_, latest_};
    _Unwind_Backtrace([](_Unwind_Context* context,
                         void* self) { return static_cast<Unwinding*>(self)->add(context); },
                      &unwinding);
    // It is not, on a processor that keeps its return addresses elsewhere.
    if (!latest_.isOnStack() || !unwinding.foundSlots) {
        return false;
    }
    latest_.stack.number = ++count_;
    known.push_front(std::move(latest_));
    return true;
}

} // namespace palmkvm::dwarf
