#include "device/fiber.hpp"

#include "device/sanitizer.hpp"

#include <cxxabi.h>

namespace palmkvm {
namespace {

namespace context = boost::context;

/// Lends Boost the stack that the Fiber owns.
struct BorrowedStack {
    context::stack_context stack;
    context::stack_context allocate() const { return stack; }
    void deallocate(context::stack_context&) const {}
};

} // namespace

Fiber::Fiber(std::function<void()> body)
    : body_(std::move(body)), stack_(allocator_.allocate()),
      other_(std::allocator_arg, BorrowedStack{stack_},
             [this](context::fiber&& caller) {
                 other_ = std::move(caller);
                 entered();
                 body_();
                 finished_ = true;
                 leaving();
                 return std::move(other_);
             }),
      runtimeExceptions_(*reinterpret_cast<ExceptionState*>(abi::__cxa_get_globals())) {}

Fiber::~Fiber() {
#ifdef PALMKVM_ASAN
    ASAN_UNPOISON_MEMORY_REGION(static_cast<char*>(stack_.sp) - stack_.size, stack_.size);
#endif
    allocator_.deallocate(stack_);
}

void Fiber::resume() {
    std::swap(exceptions_, runtimeExceptions_);
#ifdef PALMKVM_ASAN
    void* fakeStack = nullptr;
    __sanitizer_start_switch_fiber(&fakeStack, static_cast<char*>(stack_.sp) - stack_.size,
                                   stack_.size);
#endif
    other_ = std::move(other_).resume();
#ifdef PALMKVM_ASAN
    __sanitizer_finish_switch_fiber(fakeStack, nullptr, nullptr);
#endif
    std::swap(exceptions_, runtimeExceptions_);
}

void Fiber::suspend() {
    leaving();
    other_ = std::move(other_).resume();
    entered();
}

std::uintptr_t Fiber::stackBottom() const {
    return reinterpret_cast<std::uintptr_t>(stack_.sp) - stackSize;
}

bool Fiber::isJustBelowStack(std::uintptr_t address) const {
    constexpr std::uintptr_t margin = 64 * 1024;
    return address > stackBottom() - margin && address < stackBottom() + margin;
}

// NOLINTBEGIN(readability-make-member-function-const)
void Fiber::entered() {
#ifdef PALMKVM_ASAN
    __sanitizer_finish_switch_fiber(sanitizer_.fakeStack, &sanitizer_.callerBottom,
                                    &sanitizer_.callerSize);
#endif
}

void Fiber::leaving() {
#ifdef PALMKVM_ASAN
    __sanitizer_start_switch_fiber(finished_ ? nullptr : &sanitizer_.fakeStack,
                                   sanitizer_.callerBottom, sanitizer_.callerSize);
#endif
}
// NOLINTEND(readability-make-member-function-const)

} // namespace palmkvm
