#pragma once

// How a C++ function's parameters are taken from Java's registers, and its result put back.
//
//     Java                              C++
//     boolean, byte, char, short, int   bool, kvm::byte, char16_t, short, int
//     long                              std::int64_t
//     an array of those                 kvm::Array, which shares the elements
//     String, Integer, Bitmap...        the value, which the Java object holds inside itself
//     Vector, Random...                 the handle
//     Button, Thread, Runnable...       kvm::Ref<T>, or T& for one that must not be null
//     Object                            kvm::Ref<kvm::Object> or kvm::AnyObject
//     any object                        JavaObject*, or JavaObject& for one that must not be null
//     (nothing)                         kvm::Site, the Java line; Call&, for the machine itself

#include "vm/binding/java_link.hpp"
#include "vm/program.hpp"

#include <kvm/boxing.hpp>
#include <kvm/string_buffer.hpp>

namespace palmkvm::vm {

/// One call of a C++ function from Java.
struct Call {
    /// The one instance of the method's result class.
    JavaObject* soleInstance() const { return &program.soleInstanceOf(*resultClass); }

    Program& program;
    Slot* arguments;
    kvm::Site site;
    JavaClass* resultClass;
    /// For a constructor: the Java object that its result is to go into.
    JavaObject* constructing = nullptr;
};

/// A function of any type, and the code that knows how to call it.
struct NativeFunction {
    using Thunk = Slot (*)(const NativeFunction&, Call&);

    Thunk thunk = nullptr;
    /// The result and each parameter, as I, J, A (a reference), V, or - for none of Java's.
    const char* shape = nullptr;
    std::array<unsigned char, 2 * sizeof(void*)> target{};
};

void resolveResultClass(Program& program, JavaMethod& method);

inline Slot callNative(Program& program, JavaMethod& method, Slot* arguments, SourceLine at) {
    if (method.resultClass == nullptr) [[unlikely]] {
        resolveResultClass(program, method);
    }
    Call call{program, arguments, {at.file, at.line}, method.resultClass};
    if (method.isConstructor) {
        call.constructing = call.arguments++->object();
    }
    return method.native->thunk(*method.native, call);
}

// ---- Values ----

/// The C++ value of a java.lang.Class.
struct ClassValue {
    JavaClass* type;
};

template <class T>
concept HashedByValue = std::is_same_v<T, kvm::String> || requires(const T& value) {
    hashOfValue(value);
};

template <class T>
constexpr ValueType describeValue() {
    static_assert(alignof(T) <= alignof(Slot));
    ValueType type{(sizeof(T) + sizeof(Slot) - 1) / sizeof(Slot),
                   [](JavaObject& object) { object.value<T>().~T(); }};
    if constexpr (std::is_same_v<T, kvm::String> || std::is_same_v<T, kvm::StringBuffer>) {
        type.weigh = [](JavaObject& object) { // the array of chars that it had on the device
            return static_cast<std::int32_t>(12 + 2 * object.value<T>().chars().size());
        };
    }
    if constexpr (HashedByValue<T>) {
        type.hash = [](JavaObject& object) {
            using kvm::detail::hashOfValue;
            return hashOfValue(object.value<T>());
        };
        type.equal = [](JavaObject& a, JavaObject& b) { return a.value<T>() == b.value<T>(); };
    }
    return type;
}

template <class T>
inline constexpr ValueType valueType = describeValue<T>();

const ValueType& arrayValueType(char elementLetter);
[[noreturn]] void throwWrongObject(const JavaObject* object);
[[noreturn]] void throwConstructedTwice(const JavaObject& object);

template <class T>
bool holds(const JavaObject* object) {
    return object != nullptr && object->hasValue && object->type->value == &valueType<T>;
}

template <class T>
T& valueOf(JavaObject& object) {
    if (!holds<T>(&object)) [[unlikely]] {
        throwWrongObject(&object);
    }
    return object.value<T>();
}

template <class T>
void setValue(JavaObject& object, T value) {
    if (object.hasValue || object.type->value != &valueType<T>) [[unlikely]] {
        throwConstructedTwice(object);
    }
    ::new (object.slots()) T(std::move(value));
    object.hasValue = true;
}

// ---- What the templates below leave to plain functions ----

/// The object that a value which is the call's result is to go into.
JavaObject& holderFor(Call& call, const ValueType& value);
/// The Java object for a C++ one, which is made if need be. Both may be null.
JavaObject* toJavaObject(Call& call, kvm::Object* object);
/// Something of that C++ interface which calls the Java object.
kvm::Ref<kvm::Object> adapt(JavaObject& object, const std::type_info& wanted);
/// As aastore does.
void storeElement(JavaArray& array, int index, JavaObject* element);

// ---- One Marshal for each sort of type ----

template <class T>
concept CppObject = std::is_base_of_v<kvm::Object, T>;

/// A value that a Java object holds.
template <class T>
struct Marshal {
    static constexpr char letter = 'A';

    static T& fromObject(JavaObject* object) {
        if (object != nullptr) {
            return valueOf<T>(*object);
        }
        if constexpr (std::is_convertible_v<std::nullptr_t, T>) {
            static T null = nullptr;
            return null;
        } else {
            throwWrongObject(nullptr);
        }
    }
    static T& fromJava(Call&, const Slot* slot) { return fromObject(slot->object()); }

    static Slot toJava(Call& call, T value) {
        if constexpr (std::is_convertible_v<std::nullptr_t, T>) {
            if (!value) {
                return {};
            }
        }
        if constexpr (std::is_same_v<T, kvm::String>) {
            if (value.isInterned() && call.constructing == nullptr) { // such as "true"
                return Slot::of(&call.program.intern(std::u16string(value.chars())));
            }
        }
        JavaObject& holder = holderFor(call, valueType<T>);
        setValue(holder, std::move(value));
        call.program.collector.reweigh(holder);
        return Slot::of(&holder);
    }
};

template <class T>
requires std::is_integral_v<T>
struct Marshal<T> {
    static constexpr char letter = sizeof(T) == sizeof(std::int64_t) ? 'J' : 'I';
    static T fromJava(Call&, const Slot* slot) { return static_cast<T>(slot->bits); }
    static Slot toJava(Call&, T value) { return {value}; }
};

template <>
struct Marshal<void> {
    static constexpr char letter = 'V';
};

template <>
struct Marshal<kvm::Site> {
    static constexpr char letter = '-';
    static kvm::Site fromJava(Call& call, const Slot*) { return call.site; }
};

template <>
struct Marshal<Call> {
    static constexpr char letter = '-';
    static Call& fromJava(Call& call, const Slot*) { return call; }
};

template <>
struct Marshal<JavaObject*> {
    static constexpr char letter = 'A';
    static JavaObject* fromJava(Call&, const Slot* slot) { return slot->object(); }
    static Slot toJava(Call&, JavaObject* object) { return Slot::of(object); }
};

template <class T>
requires std::is_base_of_v<JavaObject, T>
struct Marshal<T> {
    static constexpr char letter = 'A';
    static T& fromJava(Call&, const Slot* slot) {
        if (slot->object() == nullptr) {
            throwWrongObject(nullptr);
        }
        return static_cast<T&>(*slot->object());
    }
};

template <CppObject T>
struct Marshal<T> {
    static constexpr char letter = 'A';
    static T& fromJava(Call& call, const Slot* slot) {
        JavaObject* const object = slot->object();
        T* const peer = object != nullptr ? downcast<T>(call.program.peerOf(*object)) : nullptr;
        if (peer == nullptr) [[unlikely]] {
            throwWrongObject(object);
        }
        return *peer;
    }
};

template <class T>
struct Marshal<kvm::Ref<T>> {
    static constexpr char letter = 'A';
    static kvm::Ref<T> fromJava(Call& call, const Slot* slot) {
        JavaObject* const object = slot->object();
        if (object == nullptr) {
            return nullptr;
        }
        if constexpr (std::is_same_v<T, kvm::Object>) {
            return &call.program.peerOf(*object);
        } else if (T* const peer = downcast<T>(call.program.peerOf(*object))) {
            return peer;
        } else {
            return downcast<T>(*adapt(*object, typeid(T)));
        }
    }
    static Slot toJava(Call& call, const kvm::Ref<T>& object) {
        return Slot::of(toJavaObject(call, object.get()));
    }
};

template <>
struct Marshal<kvm::AnyObject> : Marshal<kvm::Ref<kvm::Object>> {};

template <kvm::detail::IsHandle T>
struct Marshal<T> {
    static constexpr char letter = 'A';
    static T fromJava(Call& call, const Slot* slot) {
        return Marshal<kvm::Ref<typename T::Body>>::fromJava(call, slot);
    }
    static Slot toJava(Call& call, const T& handle) {
        return Slot::of(toJavaObject(call, handle.object().get()));
    }
};

template <class Element>
requires std::is_integral_v<Element>
struct Marshal<kvm::Array<Element>> {
    static constexpr char letter = 'A';
    static kvm::Array<Element> fromJava(Call&, const Slot* slot) {
        return slot->object() != nullptr ? valueOf<kvm::Array<Element>>(*slot->object()) : nullptr;
    }
    static Slot toJava(Call& call, const kvm::Array<Element>& array) {
        if (!array) {
            return {};
        }
        Element* const elements = kvm::detail::ArrayAccess::elements(array);
        if (kvm::detail::ArrayAccess::block(array).references > 1) {
            if (const JavaObject* const known = call.program.collector.arrayWith(elements)) {
                return Slot::of(known);
            }
        }
        auto& holder = static_cast<JavaArray&>(holderFor(call, valueType<kvm::Array<Element>>));
        setValue(holder, array);
        holder.length = static_cast<std::uint64_t>(array.length());
        holder.first = elements;
        return Slot::of(&holder);
    }
};

/// An array of objects can only be a result, and Java gets a copy.
template <class Element>
requires std::is_class_v<Element>
struct Marshal<kvm::Array<Element>> {
    static constexpr char letter = 'A';
    static Slot toJava(Call& call, const kvm::Array<Element>& array) {
        if (!array) {
            return {};
        }
        JavaArray& copy = call.program.collector.newArray(*call.resultClass, array.length());
        const Collector::Pin pin(call.program.collector, &copy);
        Call each{call.program, nullptr, call.site, call.resultClass->element};
        for (int i = 0; i < array.length(); ++i) {
            const Element element = kvm::detail::ArrayAccess::elements(array)[i];
            storeElement(copy, i, Marshal<Element>::toJava(each, element).object());
        }
        return Slot::of(&copy);
    }
};

template <class T>
using MarshalOf = Marshal<std::remove_cvref_t<T>>;

constexpr int registersForLetter(char letter) {
    return letter == '-' ? 0 : letter == 'J' ? 2 : 1;
}

} // namespace palmkvm::vm
