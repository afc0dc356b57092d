#pragma once

// The C++ side of Java objects that the library calls back.
//
// A Java subclass of a library class has a Peer, whose overrides look for Java's:
//
//     struct ButtonPeer : Peer<kvm::Button> {
//         using Peer::Peer;
//         void paint(Site at) override { callOverride("void paint()", [&] { Button::paint(at); });
//         }
//     };
//
// A Java object that is passed as one of the library's interfaces gets an Adapter:
//
//     struct RunnableAdapter : Adapter<kvm::Runnable> {
//         void run() override { callJava("void run()"); }
//     };
//
// Any other that C++ must hold has a proxy, which passes on only Object's methods.

#include "vm/binding/library.hpp"

#include <list>

namespace palmkvm::vm {

kvm::Ref<kvm::Object> newProxy();

template <class Base>
class Peer : public Base, public JavaLink {
public:
    template <class... Arguments>
    explicit Peer(std::in_place_t, const Arguments&... arguments) : Base(arguments...) {}

    bool equals(kvm::Ref<kvm::Object> other) override {
        return callOverride(
            "boolean equals(Object)", [&] { return Base::equals(other); }, other);
    }
    int hashCode() override {
        return callOverride("int hashCode()", [&] { return Base::hashCode(); });
    }
    kvm::String toString() override {
        constexpr const char* declaration = "String toString()";
        return isObjects(declaration)
                   ? callJava<kvm::String>(declaration) // for the Java class's name
                   : callOverride(declaration, [&] { return Base::toString(); });
    }
};

template <class Interface>
class Adapter : public Interface, public JavaLink {
public:
    void adapt(JavaObject& object) {
        linkTo(&object);
        target_ = &Program::current().peerOf(object);
    }
    void visitReferences(kvm::ReferenceVisitor& visit) override { visit(target_); }

private:
    kvm::Ref<kvm::Object> target_; ///< Keeps the Java object alive.
};

/// For a constructor's row: `construct<ButtonPeer, String, int, int>`. T is a value, a Peer, or
/// any other Object, such as a handle's Body, which then gets a plain Peer.
template <class T, class... Parameters>
auto construct(Parameters... arguments) { // NOLINT(performance-unnecessary-value-param)
    if constexpr (!CppObject<T>) {
        return T(arguments...);
    } else {
        using Made = std::conditional_t<std::is_base_of_v<JavaLink, T>, T, Peer<T>>;
        return kvm::Ref<kvm::Object>(kvm::make<Made>(std::in_place, arguments...));
    }
}

/// The arguments of one call from C++ into Java, kept from the collector until it is over.
class OutgoingCall {
public:
    OutgoingCall(JavaMethod& method, JavaObject& self);

    /// For marshalling the next argument.
    Call nextArgument();
    void add(Slot argument);
    /// `call` then has the result as its argument.
    void invoke();

    Call call;

private:
    void keep(Slot slot, std::string_view descriptor);

    JavaMethod& method_;
    std::size_t parameter_ = 0;
    std::vector<Slot> slots_;
    Slot result_{};
    std::list<Collector::Pin> pins_;
};

/// Library objects can call each other without end, as in a Vector that holds itself and is
/// printed. Too many of these in one thread throw StackOverflowError.
class NestedCall {
public:
    NestedCall();
    ~NestedCall() { --nesting_; }
    NestedCall(const NestedCall&) = delete;
    NestedCall& operator=(const NestedCall&) = delete;

private:
    int& nesting_;
};

template <class Result, class... Arguments>
Result JavaLink::invoke(JavaMethod& method, const Arguments&... arguments) const {
    OutgoingCall outgoing(method, *java_);
    (
        [&] {
            Call each = outgoing.nextArgument();
            outgoing.add(Marshal<Arguments>::toJava(each, arguments));
        }(),
        ...);
    outgoing.invoke();
    if constexpr (!std::is_void_v<Result>) {
        return Marshal<Result>::fromJava(outgoing.call, outgoing.call.arguments);
    }
}

template <class Result, class... Arguments>
Result JavaLink::callJava(const char* declaration, const Arguments&... arguments) const {
    return invoke<Result>(find(declaration), arguments...);
}

template <class Inherited, class... Arguments>
auto JavaLink::callOverride(const char* declaration, const Inherited& inherited,
                            const Arguments&... arguments) const -> decltype(inherited()) {
    const NestedCall nested;
    const bool isSubclass = java_ != nullptr && java_->type->binding == nullptr;
    JavaMethod* const method = isSubclass ? findOverride(declaration) : nullptr;
    return method != nullptr ? invoke<decltype(inherited())>(*method, arguments...) : inherited();
}

/// Calls one of Object's methods as Java would.
int callHashCode(JavaObject& object);
/// Gives a kvm::String, or the JavaObject* of the very String.
template <class Result = kvm::String>
Result callToString(JavaObject& object);
/// String.valueOf(Object)
kvm::String textOf(JavaObject* object);

} // namespace palmkvm::vm
