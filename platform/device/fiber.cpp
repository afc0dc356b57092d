#include "device/fiber.hpp"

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

Fiber::Fiber() : continuation_() {}

Fiber::Fiber(std::function<void()> body, Fiber& successor)
    : body_(std::move(body)), stack_(allocator_.allocate()),
      continuation_(std::allocator_arg, BorrowedStack{stack_},
                    [this, &successor](context::fiber&& previous) {
                        enteredFrom(std::move(previous));
                        body_();
                        return leaveFor(successor, Leaving::forGood);
                    }),
      sanitizer_{.bottom = static_cast<char*>(stack_.sp) - stack_.size, .size = stack_.size} {}

Fiber::~Fiber() {
    if (stack_.sp != nullptr) {
#ifdef PALMKVM_ASAN
        ASAN_UNPOISON_MEMORY_REGION(sanitizer_.bottom, sanitizer_.size);
#endif
        allocator_.deallocate(stack_);
    }
}

bool Fiber::isJustBelowStack(std::uintptr_t address) const {
    constexpr std::uintptr_t margin = 64 * 1024;
    const std::uintptr_t bottom = reinterpret_cast<std::uintptr_t>(stack_.sp) - stackSize;
    return address > bottom - margin && address < bottom + margin;
}

Fiber::ExceptionState& Fiber::currentExceptions() {
    return *reinterpret_cast<ExceptionState*>(abi::__cxa_get_globals());
}

} // namespace palmkvm
