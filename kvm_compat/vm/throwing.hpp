#pragma once

// Exceptions, in both directions. What C++ throws becomes an object of the Java class that is bound
// to its type. What Java throws passes through C++ as the nearest bound type, so that the library
// can catch it, and is the same object again when it comes back.

#include "vm/classes.hpp"

#include <kvm/exceptions.hpp>

namespace palmkvm::vm {

/// The C++ value of a Throwable. Its message is an ordinary field.
struct StackTrace {
    struct Entry {
        const JavaMethod* method;
        int line;
    };
    static constexpr std::size_t longest = 32;

    std::vector<Entry> entries; ///< Innermost first.
    std::size_t omitted = 0;
};

/// A Java exception on its way through C++.
class JavaThrow {
public:
    explicit JavaThrow(JavaObject& thrown);
    virtual ~JavaThrow() = default;

    JavaObject& object() const { return *object_; }

protected:
    const char* description() const noexcept;

private:
    JavaObject* object_;
    kvm::Ref<kvm::Object> peer_; ///< Keeps it alive.
    mutable std::string description_;
};

template <class CppException>
[[noreturn]] void throwAs(JavaObject& thrown, const kvm::String& message) {
    struct Thrown final : CppException, JavaThrow {
        Thrown(JavaObject& java, const kvm::String& text) : CppException(text), JavaThrow(java) {}
        const char* what() const noexcept override { return description(); }
    };
    throw Thrown(thrown, message);
}

/// Does what Throwable's constructors do. `message` may be null.
void constructThrowable(JavaObject& throwable, JavaObject* message);
/// Null, or a String.
JavaObject* messageOf(JavaObject& throwable);
/// A line for each method, each beginning with a line feed.
std::string describeStack(JavaObject& throwable);
/// Its class, message and stack. It runs no Java code.
std::string describeThrowable(JavaObject& throwable);

/// Both succeed even when the heap is full. A Failure names a class of java.lang.
JavaObject& newThrowable(const Failure& failure);
JavaObject& newThrowable(const std::exception& exception);

[[noreturn]] void throwIntoCpp(JavaObject& throwable);
[[noreturn]] void raise(const Failure& failure);

} // namespace palmkvm::vm
