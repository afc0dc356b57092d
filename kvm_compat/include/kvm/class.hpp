#pragma once

// Objects made by class name. C++ has no reflection, so each such class takes one line, after its
// definition and in one .cpp file:
//
//     KVM_CLASS(Pong);
//     ...
//     cast<Spotlet>(Class::forName("com.example.Pong").newInstance())->registerSpotlet(options);

#include <kvm/string.hpp>

#define KVM_CLASS(Type) KVM_CLASS_NAMED(Type, #Type)
/// Gives the name that `getName` returns, such as "com.example.Pong$Ball".
#define KVM_CLASS_NAMED(Type, name) KVM_CLASS_NUMBERED(Type, name, false, __COUNTER__)
#define KVM_INTERFACE_NAMED(Type, name) KVM_CLASS_NUMBERED(Type, name, true, __COUNTER__)
#define KVM_CLASS_NUMBERED(Type, name, interface, n) KVM_CLASS_VARIABLE(Type, name, interface, n)
#define KVM_CLASS_VARIABLE(Type, name, interface, n)                                               \
    static const ::kvm::detail::NamedClass kvmClass##n(name, typeid(Type),                         \
                                                       ::kvm::detail::makerOf<Type>(), interface)

namespace kvm {

class Throwable;

namespace java_io {
class InputStream;
}

namespace detail {

using Maker = Ref<Object> (*)();

template <class T>
constexpr Maker makerOf() {
    if constexpr (std::is_base_of_v<Object, T> && std::is_default_constructible_v<T>) {
        return []() -> Ref<Object> { return make<T>(); };
    } else {
        return nullptr;
    }
}

/// Known to `forName` for as long as it exists.
class NamedClass {
public:
    NamedClass(std::string_view className, const std::type_info& classType, Maker classMaker,
               bool interface, void (*initialiser)() = nullptr);
    ~NamedClass();
    NamedClass(const NamedClass&) = delete;
    NamedClass& operator=(const NamedClass&) = delete;

    const std::string name; ///< With dots, as Java spells it.
    const std::type_info& type;
    const Maker maker; ///< Null where there is no constructor that takes nothing.
    const bool isInterface;
    void (*const initialise)(); ///< What `forName` calls, or null.
};

} // namespace detail

/// A value, which is null unless it comes from `forName`, `of` or `getClass`.
class Class {
public:
    Class() = default;
    Class(std::nullptr_t) {}

    /// "a.Pong" finds a::Pong, or else a Pong in any namespace. Throws ClassNotFoundException.
    static Class forName(const String& name, Site site = Site::here());
    /// `Pong.class`
    template <class T>
    static Class of() {
        if constexpr (detail::IsHandle<T>) {
            return Class(typeid(typename T::Body));
        } else {
            return Class(typeid(T));
        }
    }

    /// By the constructor that takes nothing. Throws InstantiationException where there is none, or
    /// the class has no KVM_CLASS line.
    Ref<Object> newInstance(Site site = Site::here()) const;
    /// From `forName`, the name that found it.
    String getName(Site site = Site::here()) const;
    String toString(Site site = Site::here()) const;
    bool isArray(Site site = Site::here()) const;
    bool isInterface(Site site = Site::here()) const;
    bool isInstance(const Ref<Object>& object, Site site = Site::here()) const;
    bool isAssignableFrom(const Class& other, Site site = Site::here()) const;
    /// A name is taken from the root if it begins with '/', and else from the class's package. Null
    /// for one that is missing. The stream's class is in io.hpp.
    Ref<java_io::InputStream> getResourceAsStream(const String& name,
                                                  Site site = Site::here()) const;

    explicit operator bool() const { return type_ != nullptr; }
    friend bool operator==(const Class& a, const Class& b) {
        return a.type_ == b.type_ || (a && b && *a.type_ == *b.type_);
    }

private:
    friend class Object;
    friend class Throwable;
    explicit Class(const std::type_info& type);
    const std::type_info& call(Site site) const;

    const std::type_info* type_ = nullptr;
    String name_;
};

} // namespace kvm
