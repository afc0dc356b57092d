#pragma once

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>

#include <functional>

namespace palmkvm {

/// A function on a guarded stack of its own, which runs only between `resume` and `suspend`.
/// Destroying one that has not finished drops its stack without unwinding it: unwinding is done by
/// an exception, which a ported `catch (...)` would swallow.
class Fiber {
public:
    static constexpr std::size_t stackSize = std::size_t{1} << 20;

    /// `body` must not throw.
    explicit Fiber(std::function<void()> body);
    ~Fiber();
    Fiber(const Fiber&) = delete;
    Fiber& operator=(const Fiber&) = delete;

    void resume();
    /// From inside: returns from `resume`.
    void suspend();
    bool finished() const { return finished_; }
    /// Whether a fault at this address means that the stack has overflowed.
    bool isJustBelowStack(std::uintptr_t address) const;

private:
    /// The C++ runtime's record of exceptions in flight, laid out as in the Itanium ABI. It has
    /// one an OS thread, so each fiber swaps its own in.
    struct ExceptionState {
        void* caught = nullptr;
        unsigned uncaught = 0;
    };
    /// AddressSanitizer must be told of each change of stack.
    struct SanitizerState {
        void* fakeStack = nullptr;
        const void* callerBottom = nullptr;
        std::size_t callerSize = 0;
    };

    std::uintptr_t stackBottom() const;
    void entered();
    void leaving();

    std::function<void()> body_;
    boost::context::protected_fixedsize_stack allocator_{stackSize};
    boost::context::stack_context stack_;
    union { // so that it is never destroyed
        boost::context::fiber other_;
    };
    ExceptionState exceptions_;
    ExceptionState& runtimeExceptions_;
    SanitizerState sanitizer_;
    bool finished_ = false;
};

} // namespace palmkvm
