#include "replay/dwarf/native_stack.hpp"

#include <unwind.h>

#include <array>
#include <bit>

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

_Unwind_Reason_Code addFrame(_Unwind_Context* context, void* list) {
    auto& frames = *static_cast<std::vector<NativeFrame>*>(list);
    // The unwinder gives the frame address of the function that this one has called.
    const std::uintptr_t top = _Unwind_GetCFA(context);
    if (!frames.empty()) {
        frames.back().cfa = top;
    }
    if (_Unwind_GetIP(context) == 0 || frames.size() == depthLimit) {
        return _URC_END_OF_STACK;
    }
    NativeFrame& frame = frames.emplace_back();
    frame.call = _Unwind_GetIP(context) - 1;
    frame.registers[stackPointer] = top;
    for (const int number : calleeSaved) {
        frame.registers[static_cast<unsigned>(number)] = _Unwind_GetGR(context, number);
    }
    return _URC_NO_REASON;
}

} // namespace

[[gnu::noinline]] std::vector<NativeFrame> nativeFrames() {
    std::vector<NativeFrame> frames;
    _Unwind_Backtrace(addFrame, &frames);
    return frames;
}

/// Each return address that matches fixes the size of the next frame, and so the next place.
[[gnu::no_sanitize_address]] bool CallTracer::Trace::isOnStack() const {
    for (std::size_t i = 0; i < calls.size(); ++i) {
        if (*places[i] != calls[i] + 1) {
            return false;
        }
    }
    return true;
}

[[gnu::noinline]] const std::vector<std::uintptr_t>& CallTracer::calls() {
    const void* const top = __builtin_frame_address(0);
    std::vector<Trace>& candidates = known_[top];
    for (const Trace& trace : candidates) {
        if (trace.isOnStack()) {
            return trace.calls;
        }
    }
    latest_ = {};
    for (const NativeFrame& frame : nativeFrames()) {
        const std::uintptr_t itsTop = frame.registers.at(stackPointer);
        if (itsTop > std::bit_cast<std::uintptr_t>(top)) { // not this function's own
            latest_.calls.push_back(frame.call);
            latest_.places.push_back(std::bit_cast<const std::uintptr_t*>(itsTop) - 1);
        }
    }
    // It is not, on a processor that keeps its return addresses elsewhere.
    if (latest_.isOnStack()) {
        candidates.push_back(latest_);
    }
    return latest_.calls;
}

} // namespace palmkvm::dwarf
