#include "device/fiber.hpp"

#include "device/sanitizer.hpp"

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>

#include <cxxabi.h>
#include <utility>

namespace palmkvm {
namespace {

using Continuation = boost::context::fiber;
using Stack = boost::context::stack_context;

/// Lends Boost the stack that the Fiber owns.
struct BorrowedStack {
    Stack stack;
    Stack allocate() const { return stack; }
    void deallocate(Stack&) const {}
};

/// The C++ runtime's record of exceptions in flight, laid out as in the Itanium ABI. It has one an
/// OS thread, so each fiber keeps its own while another runs.
struct ExceptionState {
    void* caught = nullptr;
    unsigned uncaught = 0;
};

ExceptionState& exceptionsInFlight() {
    return *reinterpret_cast<ExceptionState*>(abi::__cxa_get_globals());
}

} // namespace

struct Fiber::Context {
    enum class Leaving { forNow, forGood };

    Context() : continuation() {}

    Context(std::function<void()> function, Context& successor)
        : body(std::move(function)), stack(allocator.allocate()),
          continuation(std::allocator_arg, BorrowedStack{stack},
                       [this, &successor](Continuation&& left) {
                           enteredFrom(std::move(left));
                           body();
                           return leaveFor(successor, Leaving::forGood);
                       }),
          sanitizer{.bottom = static_cast<char*>(stack.sp) - stack.size, .size = stack.size} {}

    ~Context() {
        if (stack.sp != nullptr) {
#ifdef PALMKVM_ASAN
            ASAN_UNPOISON_MEMORY_REGION(sanitizer.bottom, sanitizer.size);
#endif
            allocator.deallocate(stack);
        }
    }

    Continuation leaveFor(Context& next, [[maybe_unused]] Leaving how) {
        next.previous = this;
#ifdef PALMKVM_ASAN
        __sanitizer_start_switch_fiber(how == Leaving::forGood ? nullptr : &sanitizer.fakeStack,
                                       next.sanitizer.bottom, next.sanitizer.size);
#endif
        return std::move(next.continuation);
    }

    void enteredFrom(Continuation&& left) { // NOLINT(readability-make-member-function-const)
        previous->continuation.swap(left);
#ifdef PALMKVM_ASAN
        __sanitizer_finish_switch_fiber(sanitizer.fakeStack, &previous->sanitizer.bottom,
                                        &previous->sanitizer.size);
#endif
    }

    std::function<void()> body;
    boost::context::protected_fixedsize_stack allocator{stackSize};
    Stack stack;
    union { // so that it is never destroyed
        Continuation continuation;
    };
    Context* previous = nullptr;
    const std::function<void()>* errand = nullptr;
    /// AddressSanitizer must be told of each change of stack.
    struct {
        void* fakeStack = nullptr;
        const void* bottom = nullptr;
        std::size_t size = 0;
    } sanitizer;
};

Fiber::Fiber() : context_(std::make_unique<Context>()) {}

Fiber::Fiber(std::function<void()> body, Fiber& successor)
    : context_(std::make_unique<Context>(std::move(body), *successor.context_)) {}

Fiber::~Fiber() = default;

void Fiber::switchTo(Fiber& next) {
    // Saved and restored around the whole switch, which is right whether or not Boost does the same
    // within it, as it does from 1.88 on.
    ExceptionState& inFlight = exceptionsInFlight();
    const ExceptionState own = std::exchange(inFlight, {});
    context_->enteredFrom(context_->leaveFor(*next.context_, Context::Leaving::forNow).resume());
    while (context_->errand != nullptr)
        [[unlikely]] {
            (*std::exchange(context_->errand, nullptr))();
            context_->enteredFrom(
                context_->leaveFor(*context_->previous, Context::Leaving::forNow).resume());
        }
    inFlight = own;
}

void Fiber::visit(const std::function<void()>& errand) {
    if (context_->previous != nullptr) {
        context_->errand = &errand;
        Fiber().switchTo(*this);
    }
}

bool Fiber::isJustBelowStack(std::uintptr_t address) const {
    constexpr std::uintptr_t margin = 64 * 1024;
    const std::uintptr_t bottom = reinterpret_cast<std::uintptr_t>(context_->stack.sp) - stackSize;
    return address > bottom - margin && address < bottom + margin;
}

} // namespace palmkvm
