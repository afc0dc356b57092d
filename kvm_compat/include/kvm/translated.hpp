#pragma once

// The API, and what `palmkvm port` calls on where C++ alone would not do as Java did. A port that
// is written by hand may use it too; docs/porting.md has a line on each.

#include <kvm/kvm.hpp>
#include <kvm/translated/covariant_array.hpp>
#include <kvm/translated/exception_ref.hpp>

/// KVM_CLASS_NAMED, for a class that needs `create`.
#define KVM_CLASS_CREATED(Type, name) KVM_CLASS_CREATED_NUMBERED(Type, name, __COUNTER__)
#define KVM_CLASS_CREATED_NUMBERED(Type, name, n) KVM_CLASS_CREATED_VARIABLE(Type, name, n)
#define KVM_CLASS_CREATED_VARIABLE(Type, name, n)                                                  \
    static const ::kvm::detail::NamedClass kvmClass##n(name, typeid(Type),                         \
                                                       ::kvm::detail::creatorOf<Type>(), false,    \
                                                       ::kvm::detail::initialiseClass<Type>)

namespace kvm {

namespace detail {

[[noreturn]] void throwDivisionByZero();

template <class T>
void initialiseClass() {
    if constexpr (requires { T::initClass(); }) {
        T::initClass();
    }
}

} // namespace detail

/// `a / b`, which throws ArithmeticException for 0, and gives MIN_VALUE for MIN_VALUE / -1.
template <class A, class B>
constexpr auto divide(const A& a, const B& b) {
    using Number = detail::Promoted<A, B>;
    if (b == 0) {
        detail::throwDivisionByZero();
    }
    const auto dividend = static_cast<Number>(a);
    const auto divisor = static_cast<Number>(b);
    return divisor == -1
               ? static_cast<Number>(0 - static_cast<std::make_unsigned_t<Number>>(dividend))
               : dividend / divisor;
}

/// `a % b`, likewise.
template <class A, class B>
constexpr auto remainderOf(const A& a, const B& b) {
    using Number = detail::Promoted<A, B>;
    if (b == 0) {
        detail::throwDivisionByZero();
    }
    const auto divisor = static_cast<Number>(b);
    return divisor == -1 ? Number{0} : static_cast<Number>(a) % divisor;
}

/// `new String(text)`, which is equal to `text` and not the same object.
inline String newString(const String& text = "") {
    return String(text.chars());
}

/// A static field of T, once `T::initClass` has begun.
template <class T, class Field>
Field& initialised(Field& field) {
    T::initClass();
    return field;
}

/// `make`, for a class that may need more. It first calls the class's `initClass`, if it has one.
/// If it has `construct` methods, they are its Java constructors, and the one for these arguments
/// runs once the C++ object is whole, so that virtual calls reach the real class.
template <class T, class... Args>
Ref<T> create(Args&&... args) {
    detail::initialiseClass<T>();
    if constexpr (!requires(T & object) { object.construct(args...); }) {
        return make<T>(args...);
    } else {
        Ref<T> made;
        if constexpr (std::is_constructible_v<T, Args&...>) {
            made = make<T>(args...);
        } else {
            made = make<T>();
        }
        made->construct(args...);
        return made;
    }
}

/// What to lock, wait on or notify for any value. It is the object itself, but for a String, an
/// array or a Class, which has a box kept for the purpose.
Ref<Object> monitorOf(const AnyObject& value);

namespace detail {

template <class T>
constexpr Maker creatorOf() {
    if constexpr (std::is_base_of_v<Object, T> && std::is_default_constructible_v<T>) {
        return []() -> Ref<Object> { return create<T>(); };
    } else {
        return nullptr;
    }
}

} // namespace detail

} // namespace kvm
