#include "vm/throwing.hpp"

#include "vm/binding/library.hpp"

#include "device/machine.hpp"

#include <fmt/format.h>

namespace palmkvm::vm {
namespace {

Slot& messageSlot(JavaObject& throwable) {
    return throwable.slots()[throwable.type->ancestors[1]->fields.front().slot];
}

JavaObject& newThrowableOf(JavaClass& type, const kvm::String& message) {
    Program& program = Program::current();
    Collector& collector = program.collector;
    JavaObject& made = collector.newObject(type, Collector::WhenFull::overfill);
    const Collector::Pin pin(collector, &made);
    JavaObject* text = nullptr;
    if (message) {
        text = &collector.newObject(program.loader.libraryClass("java/lang/String"),
                                    Collector::WhenFull::overfill);
        setValue(*text, message);
    }
    constructThrowable(made, text);
    return made;
}

} // namespace

JavaThrow::JavaThrow(JavaObject& thrown) : object_(&thrown) {
    Program& program = Program::current();
    const Collector::Pin pin(program.collector, &thrown);
    peer_ = &program.peerOf(thrown);
}

const char* JavaThrow::description() const noexcept {
    if (description_.empty()) {
        description_ = describeThrowable(*object_);
    }
    return description_.c_str();
}

void constructThrowable(JavaObject& throwable, JavaObject* message) {
    StackTrace trace;
    if (const JavaThread* const thread = Program::current().runningThread()) {
        const std::span<const CallFrame> stack = thread->stack();
        for (auto frame = stack.rbegin(); frame != stack.rend(); ++frame) {
            const JavaMethod* const method = frame->method;
            if (method == nullptr || (trace.entries.empty() && method->isConstructor &&
                                      throwable.type->extends(*method->owner))) {
                continue;
            }
            if (trace.entries.size() == StackTrace::longest) {
                trace.omitted = static_cast<std::size_t>(stack.rend() - frame);
                break;
            }
            trace.entries.push_back({method, frame->position().line});
        }
    }
    setValue(throwable, std::move(trace));
    messageSlot(throwable) = Slot::of(message);
}

JavaObject* messageOf(JavaObject& throwable) {
    return messageSlot(throwable).object();
}

std::string describeStack(JavaObject& throwable) {
    const StackTrace& trace = valueOf<StackTrace>(throwable);
    std::string text;
    for (const auto& [method, line] : trace.entries) {
        text += fmt::format("\n\tat {}({}{})", method->fullName(), method->owner->sourceName,
                            line != 0 ? fmt::format(":{}", line) : "");
    }
    return trace.omitted != 0 ? fmt::format("{}\n\t... {} more", text, trace.omitted) : text;
}

std::string describeThrowable(JavaObject& throwable) {
    JavaObject* const message = messageOf(throwable);
    return throwable.type->javaName() +
           (message != nullptr && message->hasValue ? ": " + message->value<kvm::String>().utf8()
                                                    : "") +
           (throwable.hasValue ? describeStack(throwable) : "");
}

JavaObject& newThrowable(const Failure& failure) {
    return newThrowableOf(
        Program::current().loader.libraryClass(std::string("java/lang/") + failure.errorClass),
        failure.message.empty() ? kvm::String() : kvm::String(failure.message));
}

JavaObject& newThrowable(const std::exception& exception) {
    const auto* const throwable = dynamic_cast<const kvm::Throwable*>(&exception);
    const Binding* const binding = library().boundTo(typeid(exception));
    if (throwable == nullptr || binding == nullptr) {
        return newThrowable(Failure{"Error", exception.what()});
    }
    return newThrowableOf(Program::current().loader.libraryClass(binding->name),
                          throwable->getMessage());
}

void throwIntoCpp(JavaObject& throwable) {
    const JavaClass* bound = throwable.type;
    while (bound->binding == nullptr || bound->binding->throwAs == nullptr) {
        bound = bound->super;
    }
    JavaObject* const message = messageOf(throwable);
    bound->binding->throwAs(throwable, Marshal<kvm::String>::fromObject(message));
    std::abort();
}

void raise(const Failure& failure) {
    throwIntoCpp(newThrowable(failure));
}

} // namespace palmkvm::vm
