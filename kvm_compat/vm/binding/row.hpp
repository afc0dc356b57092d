#pragma once

#include "vm/binding/marshal.hpp"

#include <cstring>
#include <optional>
#include <utility>

namespace palmkvm::vm {

/// Calls a function of this type. All functions of one type share it, which keeps the table small
/// and quick to compile. For a member function, the first parameter is its object.
template <class Function, class Result, class... Parameters>
class Thunk {
public:
    static NativeFunction of(Function function) {
        NativeFunction native{call, shape};
        static_assert(sizeof(function) <= sizeof(native.target));
        std::memcpy(native.target.data(), &function, sizeof(function));
        return native;
    }

private:
    static constexpr char shape[] = {MarshalOf<Result>::letter, MarshalOf<Parameters>::letter...,
                                     0};

    static constexpr int offsetOf(std::size_t parameter) {
        int offset = 0;
        for (std::size_t i = 0; i < parameter; ++i) {
            offset += registersForLetter(shape[1 + i]);
        }
        return offset;
    }

    static Slot call(const NativeFunction& native, Call& call) {
        Function function;
        std::memcpy(&function, native.target.data(), sizeof(function));
        return unpack(function, call, std::index_sequence_for<Parameters...>());
    }

    template <std::size_t... place>
    static Slot unpack(Function function, Call& call, std::index_sequence<place...>) {
        return apply(function, call,
                     MarshalOf<Parameters>::fromJava(
                         call, call.arguments + std::integral_constant<int, offsetOf(place)>())...);
    }

    static Slot apply(Function function, Call& call) {
        return finish(call, nullptr, [&]() -> Result { return function(); });
    }

    template <class First, class... Rest>
    static Slot apply(Function function, Call& call, First&& first, Rest&&... rest) {
        return finish(call, &first, [&]() -> Result {
            if constexpr (std::is_member_function_pointer_v<Function>) {
                return (first.*function)(std::forward<Rest>(rest)...);
            } else {
                return function(std::forward<First>(first), std::forward<Rest>(rest)...);
            }
        });
    }

    template <class FirstPointer, class Run>
    static Slot finish(Call& call, [[maybe_unused]] FirstPointer first, const Run& run) {
        if constexpr (std::is_void_v<Result>) {
            run();
            return {};
        } else {
            Result result = run();
            // `buffer.append(x)` gives that very buffer, and `text.trim()` may give that very text.
            if constexpr (std::is_same_v<FirstPointer, Result*> &&
                          (std::is_same_v<Result, kvm::String> ||
                           std::is_same_v<Result, kvm::StringBuffer>)) {
                if (call.constructing == nullptr && result && result == *first) {
                    if constexpr (std::is_same_v<Result, kvm::StringBuffer>) {
                        call.program.collector.reweigh(*call.arguments->object());
                    }
                    return *call.arguments;
                }
            }
            return MarshalOf<Result>::toJava(call, std::move(result));
        }
    }
};

template <class Result, class... Parameters>
NativeFunction nativeOf(Result (*function)(Parameters...)) {
    return Thunk<decltype(function), Result, Parameters...>::of(function);
}
template <class Result, class Self, class... Parameters>
NativeFunction nativeOf(Result (Self::*function)(Parameters...)) {
    return Thunk<decltype(function), Result, Self&, Parameters...>::of(function);
}
template <class Result, class Self, class... Parameters>
NativeFunction nativeOf(Result (Self::*function)(Parameters...) const) {
    return Thunk<decltype(function), Result, Self&, Parameters...>::of(function);
}
template <class Lambda>
requires std::is_class_v<Lambda> NativeFunction nativeOf(Lambda lambda) {
    return nativeOf(+lambda);
}

/// One member of a library class: its declaration in Java, and what it is in C++. It is public
/// unless it says otherwise, and names classes by their simple names.
struct Row {
    /// A method with no code, a constructor that does nothing, or an ordinary Java field.
    Row(const char* java) : declaration(java) {}

    /// A constant.
    template <class Number>
    requires std::is_integral_v<Number> Row(const char* java, Number value)
        : declaration(java), constant(value) {}

    /// A method: a function, a member function or a lambda, whose first parameter is `this` unless
    /// the method is static. A constructor: one that gives the C++ value or object, such as
    /// `construct`. A field that cannot be changed: its getter.
    template <class Function>
    requires(!std::is_integral_v<Function> && !std::is_member_object_pointer_v<Function>)
        Row(const char* java, Function target)
        : declaration(java), function(nativeOf(target)) {}

    /// A field, by its getter and setter.
    template <class Getter, class Setter>
    Row(const char* java, Getter get, Setter set)
        : declaration(java), function(nativeOf(get)), setter(nativeOf(set)) {}

    const char* declaration;
    NativeFunction function, setter;
    std::optional<std::int64_t> constant;
};

template <auto member, class Self, class Value>
Row fieldOf(const char* java, Value Self::*) {
    return {java, [](Self& self) -> Value { return self.*member; },
            [](Self& self, const Value& value) { self.*member = value; }};
}

/// A static field's getter and setter.
template <auto* variable>
auto getStatic() {
    return *variable;
}
template <auto* variable>
void setStatic(std::remove_pointer_t<decltype(variable)> value) {
    *variable = value;
}

/// Picks among member functions of one name: `overload<int>(&OutputStream::write)`.
template <class... Parameters>
struct Overload {
    template <class Result, class Self>
    constexpr auto operator()(Result (Self::*function)(Parameters...)) const {
        return function;
    }
    template <class Result, class Self>
    constexpr auto operator()(Result (Self::*function)(Parameters...) const) const {
        return function;
    }
};
template <class... Parameters>
inline constexpr Overload<Parameters...> overload;

/// A field that is a data member: `field<&Caret::stop>("boolean stop")`.
template <auto member>
Row field(const char* java) {
    return fieldOf<member>(java, member);
}

} // namespace palmkvm::vm
