#pragma once

// In Java a String, an Integer or an array is an Object, and can go into a Vector. Here they are
// values, so a container boxes them on the way in and `cast` takes them out:
//
//     names.addElement("Ada");                         // names.addElement("Ada");
//     String first = cast<String>(names.elementAt(0)); // (String) names.elementAt(0)

#include <kvm/numbers.hpp>
#include <kvm/references.hpp>

namespace kvm {
namespace detail {

template <class T>
concept Boxable = std::is_class_v<T> && !std::is_base_of_v<Object, T> &&
                  !std::is_convertible_v<T, Ref<Object>> && !std::is_convertible_v<T, int>;

/// A handle's body is an Object already. A class that merely derives from a handle is a value.
template <class T>
concept GoesUnboxed = IsHandle<T> && std::is_convertible_v<Ref<typename T::Body>, T>;

inline int hashOfValue(const String& text) {
    return hashOf(text.chars());
}

/// The class of an object, or of the value in its box.
const std::type_info& classOf(const Object& object);

struct Box : Object {
    explicit Box(const std::type_info& boxed) : type(boxed) {}
    const std::type_info& type;
};

template <class T>
struct BoxOf final : Box {
    explicit BoxOf(T boxed) : Box(typeid(T)), value(std::move(boxed)) {}

    bool equals(Ref<Object> other) override {
        if constexpr (requires { value == value; }) {
            return other && classOf(*other) == type &&
                   static_cast<const BoxOf&>(*other).value == value;
        } else {
            return other == this;
        }
    }
    /// An Array gets a new box each time, so the box's own identity would not do.
    int hashCode() override {
        if constexpr (requires { hashOfValue(value); }) {
            return hashOfValue(value);
        } else {
            return 0;
        }
    }
    String toString() override {
        if constexpr (requires { String(value.toString()); }) {
            return value.toString();
        } else {
            return Object::toString();
        }
    }
    void visitReferences(ReferenceVisitor& visit) override { visit(value); }

    T value;
};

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
        if constexpr (detail::GoesUnboxed<T>) {
            object_ = value.object();
        } else {
            object_ = make<detail::BoxOf<T>>(value);
        }
    }
    AnyObject(const char* utf8) : AnyObject(String(utf8)) {}

    const Ref<Object>& get() const { return object_; }

private:
    Ref<Object> object_;
};

/// `(Object) value`
inline Ref<Object> toObject(const AnyObject& value) {
    return value.get();
}

/// `object instanceof String`
template <class T, class U>
requires detail::Boxable<T>
bool instanceOf(const Ref<U>& ref) {
    if constexpr (detail::GoesUnboxed<T>) {
        return instanceOf<typename T::Body>(ref);
    } else {
        return ref && detail::classOf(*ref) == typeid(T);
    }
}

/// `(String) object`. Null gives null.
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
    if constexpr (detail::GoesUnboxed<T>) {
        return cast<typename T::Body>(ref);
    } else {
        return static_cast<const detail::BoxOf<T>&>(object).value;
    }
}

} // namespace kvm
