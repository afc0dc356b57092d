#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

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

    /// Leaves this one, which is running, for `next`. It returns when another switches back.
    void switchTo(Fiber& next);
    /// Runs `errand` on top of this one's stack, which stays suspended. It must not throw. Nothing
    /// is done for one that has yet to start.
    void visit(const std::function<void()>& errand);
    /// Whether a fault at this address means that the stack has overflowed.
    bool isJustBelowStack(std::uintptr_t address) const;

private:
    struct Context;
    std::unique_ptr<Context> context_;
};

} // namespace palmkvm
