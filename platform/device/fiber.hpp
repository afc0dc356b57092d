#pragma once

#include "device/sanitizer.hpp"

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>

#include <functional>
#include <utility>

namespace palmkvm {

/// A line of control that can be left and taken up again: a function on a guarded stack of its own,
/// or the host's own thread. Destroying one that has not finished drops its stack without unwinding
/// it: unwinding is done by an exception, which a ported `catch (...)` would swallow.
class Fiber {
public:
    static constexpr std::size_t stackSize = std::size_t{1} << 20;

    /// Stands for whatever is running when it is first left.
    Fiber();
    /// `body` must not throw. When it returns, `successor` runs.
    Fiber(std::function<void()> body, Fiber& successor);
    ~Fiber();
    Fiber(const Fiber&) = delete;
    Fiber& operator=(const Fiber&) = delete;

    /// Leaves this one, which is running, for `next`. It returns when another switches back.
    void switchTo(Fiber& next);
    /// Whether a fault at this address means that the stack has overflowed.
    bool isJustBelowStack(std::uintptr_t address) const;

private:
    /// The C++ runtime's record of exceptions in flight, laid out as in the Itanium ABI. It has
    /// one an OS thread, so each fiber keeps its own while another runs.
    struct ExceptionState {
        void* caught = nullptr;
        unsigned uncaught = 0;
    };
    /// AddressSanitizer must be told of each change of stack.
    struct SanitizerState {
        void* fakeStack = nullptr;
        const void* bottom = nullptr;
        std::size_t size = 0;
    };
    enum class Leaving { forNow, forGood };

    static ExceptionState& currentExceptions();
    boost::context::fiber leaveFor(Fiber& next, Leaving how);
    void enteredFrom(boost::context::fiber&& previous);

    std::function<void()> body_;
    boost::context::protected_fixedsize_stack allocator_{stackSize};
    boost::context::stack_context stack_;
    union { // so that it is never destroyed
        boost::context::fiber continuation_;
    };
    Fiber* previous_ = nullptr;
    ExceptionState exceptions_;
    ExceptionState& runtimeExceptions_ = currentExceptions();
    SanitizerState sanitizer_;
};

// Each return that follows a switch is mispredicted, so the callers take this in.
[[gnu::always_inline]] inline void Fiber::switchTo(Fiber& next) {
    enteredFrom(leaveFor(next, Leaving::forNow).resume());
}

inline boost::context::fiber Fiber::leaveFor(Fiber& next, [[maybe_unused]] Leaving how) {
    next.previous_ = this;
    exceptions_ = std::exchange(runtimeExceptions_, next.exceptions_);
#ifdef PALMKVM_ASAN
    __sanitizer_start_switch_fiber(how == Leaving::forGood ? nullptr : &sanitizer_.fakeStack,
                                   next.sanitizer_.bottom, next.sanitizer_.size);
#endif
    return std::move(next.continuation_);
}

inline void Fiber::enteredFrom(boost::context::fiber&& previous) {
    previous_->continuation_.swap(previous);
#ifdef PALMKVM_ASAN
    __sanitizer_finish_switch_fiber(sanitizer_.fakeStack, &previous_->sanitizer_.bottom,
                                    &previous_->sanitizer_.size);
#endif
}

} // namespace palmkvm
