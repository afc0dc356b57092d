#pragma once

// In Java a String, an Integer or an array is an Object, and can go into a Vector. Here they are
// values, so a container boxes them on the way in and `cast` takes them out:
//
//     names.addElement("Ada");                         // names.addElement("Ada");
//     String first = cast<String>(names.elementAt(0)); // (String) names.elementAt(0)

#include <kvm/numbers.hpp>

namespace kvm {
namespace detail {

template <class T>
concept Boxable = std::is_class_v<T> && !std::is_base_of_v<Object, T> &&
                  !std::is_convertible_v<T, Ref<Object>> && !std::is_convertible_v<T, int>;

struct Hash {
    std::size_t operator()(const String& text) const;
    std::size_t operator()(Integer number) const { return number.value_; }
    std::size_t operator()(Long number) const { return number.value_; }
    template <class T>
    std::size_t operator()(const T& /*other*/) const {
        return 0;
    }
};

struct Box : Object {
    virtual const std::type_info& type() const = 0;
    virtual bool equals(const Box& other) const = 0;
    virtual std::size_t hash() const = 0;
};

template <class T>
struct BoxOf final : Box {
    explicit BoxOf(T boxed) : value(std::move(boxed)) {}
    const std::type_info& type() const override { return typeid(T); }
    bool equals(const Box& other) const override {
        if constexpr (requires { value == value; }) {
            return other.type() == type() && static_cast<const BoxOf&>(other).value == value;
        } else {
            return &other == this;
        }
    }
    std::size_t hash() const override { return Hash()(value); }

    T value;
};

/// The class of an object, or of the value in its box.
const std::type_info& classOf(const Object& object);
/// Boxes are equal by their values, and other objects only to themselves.
bool equalObjects(const Ref<Object>& a, const Ref<Object>& b);

} // namespace detail

/// A parameter that Java declares as Object. It takes a Ref, `this`, null, or a value to be boxed.
class AnyObject {
public:
    template <class T>
    requires std::is_convertible_v<T, Ref<Object>> AnyObject(const T& object) : object_(object) {}
    template <detail::Boxable T>
    AnyObject(const T& value) {
        if constexpr (std::is_constructible_v<bool, T>) {
            if (!value) {
                return;
            }
        }
        object_ = make<detail::BoxOf<T>>(value);
    }
    AnyObject(const char* utf8) : AnyObject(String(utf8)) {}

    const Ref<Object>& get() const { return object_; }

private:
    Ref<Object> object_;
};

/// `object instanceof String`
template <class T, class U>
requires detail::Boxable<T>
bool instanceOf(const Ref<U>& ref) {
    return ref && detail::classOf(*ref) == typeid(T);
}

/// `(String) object`. Null gives a null String or Array, and throws for an Integer.
template <class T, class U>
requires detail::Boxable<T> T cast(const Ref<U>& ref) {
    if constexpr (std::is_convertible_v<std::nullptr_t, T>) {
        if (!ref) {
            return nullptr;
        }
    }
    const Object& object = *ref;
    if (!instanceOf<T>(ref)) {
        detail::throwBadCast(detail::classOf(object), typeid(T));
    }
    return static_cast<const detail::BoxOf<T>&>(object).value;
}

} // namespace kvm
