// Fibers in WebAssembly, which cannot change stacks. Emscripten's Asyncify rewrites each function
// so that it can save its locals and return, and later be called again to go on from there.

#include "device/fiber.hpp"

#include <emscripten/fiber.h>

#include <array>
#include <cstdlib>

// The runtime keeps its record of the exceptions in flight in script, once for all fibers. So each
// sets its own aside while others run. A fiber is known by its address.
// clang-format off
EM_JS(void, setExceptionsAside, (const palmkvm::Fiber* fiber), {
    (Module.exceptionsAside = Module.exceptionsAside || new Map())
        .set(fiber, [exceptionCaught, exceptionLast, uncaughtExceptionCount]);
    [exceptionCaught, exceptionLast, uncaughtExceptionCount] = [[], 0, 0];
});
EM_JS(void, takeExceptionsBack, (const palmkvm::Fiber* fiber), {
    [exceptionCaught, exceptionLast, uncaughtExceptionCount] = Module.exceptionsAside.get(fiber);
    Module.exceptionsAside.delete(fiber);
});
// clang-format on

namespace palmkvm {

struct Fiber::Context {
    /// Its constructor leaves it untouched, so that the browser need not find memory for it all.
    struct alignas(16) Stack {
        Stack() {} // NOLINT(modernize-use-equals-default)
        std::array<std::byte, stackSize> bytes;
    };

    static void enter(void* self) {
        auto& context = *static_cast<Context*>(self);
        context.body();
        emscripten_fiber_swap(&context.fiber, &context.successor->fiber);
        std::abort(); // nothing switches to one that has finished
    }

    std::function<void()> body;
    Context* successor = nullptr;
    emscripten_fiber_t fiber{};
    Stack savedLocals;
    std::unique_ptr<Stack> stack;
};

Fiber::Fiber() : context_(new Context) {
    emscripten_fiber_init_from_current_context(&context_->fiber, &context_->savedLocals, stackSize);
}

Fiber::Fiber(std::function<void()> body, Fiber& successor) : context_(new Context) {
    Context& own = *context_;
    own.body = std::move(body);
    own.successor = successor.context_.get();
    own.stack = std::make_unique<Context::Stack>();
    emscripten_fiber_init(&own.fiber, Context::enter, &own, own.stack.get(), stackSize,
                          &own.savedLocals, stackSize);
}

Fiber::~Fiber() = default;

void Fiber::switchTo(Fiber& next) {
    setExceptionsAside(this);
    emscripten_fiber_swap(&context_->fiber, &next.context_->fiber);
    takeExceptionsBack(this);
}

} // namespace palmkvm
