#pragma once

// Objects made by class name. C++ has no reflection, so each such class takes one line, after its
// definition and in one .cpp file:
//
//     KVM_CLASS(Pong);
//     ...
//     cast<Spotlet>(Class::forName("com.example.Pong").newInstance())->registerSpotlet(options);

#include <kvm/string.hpp>

#define KVM_CLASS(Type) KVM_CLASS_NUMBERED(Type, __COUNTER__)
#define KVM_CLASS_NUMBERED(Type, number) KVM_CLASS_VARIABLE(Type, number)
#define KVM_CLASS_VARIABLE(Type, number)                                                           \
    static const ::kvm::detail::NamedClass kvmClass##number(#Type, ::kvm::detail::makeObject<Type>)

namespace kvm {
namespace detail {

using Maker = Ref<Object> (*)();

template <class T>
Ref<Object> makeObject() {
    return make<T>();
}

/// Known to `forName` for as long as it exists.
class NamedClass {
public:
    NamedClass(std::string_view cppName, Maker classMaker);
    ~NamedClass();
    NamedClass(const NamedClass&) = delete;
    NamedClass& operator=(const NamedClass&) = delete;

    const std::string name; ///< With dots, as Java spells it.
    const Maker maker;
};

} // namespace detail

class Class {
public:
    /// "a.Pong" finds a::Pong, or else a Pong in any namespace. Throws ClassNotFoundException.
    static Class forName(const String& name, Site site = Site::here());

    /// By the constructor that takes nothing.
    Ref<Object> newInstance(Site site = Site::here()) const;
    /// The name that found it.
    String getName(Site site = Site::here()) const;

private:
    Class(String name, detail::Maker maker) : name_(std::move(name)), maker_(maker) {}

    String name_;
    detail::Maker maker_;
};

} // namespace kvm
