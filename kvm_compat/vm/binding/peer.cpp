#include "vm/binding/peer.hpp"

#include "vm/throwing.hpp"

#include "device/machine.hpp"

#include <fmt/format.h>

namespace palmkvm::vm {
namespace {

JavaMethod* methodOf(JavaClass& type, const char* declaration) {
    const auto [place, isNew] = type.calledFromCpp.try_emplace(declaration);
    if (isNew) {
        const ClassFile::Member wanted = describeMember(declaration);
        JavaMethod* const found = type.findMethod({wanted.name, wanted.descriptor});
        place->second = found != nullptr && !found->isStatic() ? found : nullptr;
    }
    return place->second;
}

/// A way to call a Java object that need not have a peer.
struct ObjectMethods : JavaLink {
    explicit ObjectMethods(JavaObject* object) { linkTo(object); }
    using JavaLink::callJava;
};

class Proxy final : public kvm::Object, public JavaLink {
public:
    bool equals(kvm::Ref<kvm::Object> other) override {
        if (const ValueType* const value = keyValue()) {
            const JavaLink* const link = other ? downcast<JavaLink>(*other) : nullptr;
            JavaObject* const java = link != nullptr ? link->javaObject() : nullptr;
            return java != nullptr && java->type == javaObject()->type && java->hasValue &&
                   value->equal(*javaObject(), *java);
        }
        return callOverride(
            "boolean equals(Object)", [&] { return Object::equals(other); }, other);
    }
    int hashCode() override {
        if (const ValueType* const value = keyValue()) {
            return value->hash(*javaObject());
        }
        return callOverride("int hashCode()", [&] { return Object::hashCode(); });
    }
    kvm::String toString() override { return callJava<kvm::String>("String toString()"); }

private:
    /// For a String or a number.
    const ValueType* keyValue() const {
        const JavaObject* const java = javaObject();
        return java != nullptr && java->hasValue && java->type->value->hash != nullptr
                   ? java->type->value
                   : nullptr;
    }
};

} // namespace

kvm::Ref<kvm::Object> newProxy() {
    return kvm::make<Proxy>();
}

JavaMethod& JavaLink::find(const char* declaration) const {
    JavaMethod* const found = java_ != nullptr ? methodOf(*java_->type, declaration) : nullptr;
    // The row of an abstract method would only come back here.
    if (found == nullptr || found->source->access.has(Access::isAbstract)) {
        raise({"AbstractMethodError",
               fmt::format("{} has no {}", java_ != nullptr ? java_->type->javaName() : "it",
                           declaration)});
    }
    return *found;
}

bool JavaLink::isObjects(const char* declaration) const {
    return java_ != nullptr && find(declaration).owner->super == nullptr;
}

JavaMethod* JavaLink::findOverride(const char* declaration) const {
    JavaMethod* const found = methodOf(*java_->type, declaration);
    if (found == nullptr || found->owner->binding != nullptr) {
        return nullptr;
    }
    const JavaThread* const thread = Program::current().runningThread();
    if (thread == nullptr || thread->top->method == nullptr) {
        return found;
    }
    const CallFrame& frame = *thread->top;
    const bool isSuperCall = frame.position().operation == Operation::callDirect &&
                             frame.pc->method->tableIndex == found->tableIndex &&
                             frame.registers[frame.pc->b].object() == java_;
    return isSuperCall ? nullptr : found;
}

NestedCall::NestedCall()
    : nesting_(Program::current().machine.scheduler().current().libraryNesting) {
    constexpr int limit = 200;
    if (nesting_ >= limit) {
        raise({"StackOverflowError"});
    }
    ++nesting_;
}

OutgoingCall::OutgoingCall(JavaMethod& method, JavaObject& self)
    : call{Program::current(), &result_, {}, nullptr}, method_(method) {
    slots_.reserve(method.argumentRegisters);
    slots_.push_back(Slot::of(&self));
    keep(slots_.back(), "L");
}

Call OutgoingCall::nextArgument() {
    const std::string_view type = method_.signature.parameters.at(parameter_);
    return {call.program,
            nullptr,
            {},
            kindOf(type) == Kind::reference ? call.program.loader.loadType(type).found : nullptr};
}

void OutgoingCall::add(Slot argument) {
    const std::string_view type = method_.signature.parameters[parameter_++];
    slots_.insert(slots_.end(), registersFor(type), argument);
    keep(argument, type);
}

void OutgoingCall::invoke() {
    result_ = call.program.invoke(method_, slots_);
    keep(result_, method_.signature.result);
}

void OutgoingCall::keep(Slot slot, std::string_view descriptor) {
    if (kindOf(descriptor) == Kind::reference) {
        pins_.emplace_back(call.program.collector, slot.object());
    }
}

int callHashCode(JavaObject& object) {
    return ObjectMethods(&object).callJava<int>("int hashCode()");
}

template <class Result>
Result callToString(JavaObject& object) {
    return ObjectMethods(&object).callJava<Result>("String toString()");
}
template kvm::String callToString(JavaObject&);
template JavaObject* callToString(JavaObject&);

kvm::String textOf(JavaObject* object) {
    return object == nullptr            ? kvm::String("null")
           : holds<kvm::String>(object) ? object->value<kvm::String>()
                                        : callToString(*object);
}

} // namespace palmkvm::vm
