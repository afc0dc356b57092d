#pragma once

// Java's exceptions. Throw them by value and catch them by reference: `catch (Exception& e)`.

#include <kvm/string.hpp>

#include <exception>

namespace kvm {

namespace detail {

// Arranged as ObjectMethods is, so that a game may declare these without `const`.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"
class ThrowableMethods : public std::exception {
public:
    virtual String getMessage() const { return message_; }
    /// The class's full name, then the message.
    virtual String toString() const;

protected:
    ThrowableMethods() = default;
    explicit ThrowableMethods(String message) : message_(std::move(message)) {}

private:
    String message_;
};
#pragma GCC diagnostic pop

} // namespace detail

class Throwable : public detail::ThrowableMethods {
    struct Unrelated;

public:
    Throwable() = default;
    explicit Throwable(String message) : ThrowableMethods(std::move(message)) {}

    using ThrowableMethods::getMessage, ThrowableMethods::toString;
    void getMessage(Unrelated&) = delete;
    void toString(Unrelated&) = delete;
    Class getClass() const;
    /// Prints `toString`. There is no stack to print.
    void printStackTrace() const;
    /// The class's simple name, then the message.
    const char* what() const noexcept override;

private:
    mutable std::string description_;
};

// clang-format off
struct Error : Throwable { using Throwable::Throwable; };
struct VirtualMachineError : Error { using Error::Error; };
struct OutOfMemoryError : VirtualMachineError { using VirtualMachineError::VirtualMachineError; };

struct Exception : Throwable { using Throwable::Throwable; };
struct ClassNotFoundException : Exception { using Exception::Exception; };
struct IllegalAccessException : Exception { using Exception::Exception; };
struct InstantiationException : Exception { using Exception::Exception; };
struct InterruptedException : Exception { using Exception::Exception; };

struct RuntimeException : Exception { using Exception::Exception; };
struct ArithmeticException : RuntimeException { using RuntimeException::RuntimeException; };
struct ArrayStoreException : RuntimeException { using RuntimeException::RuntimeException; };
struct ClassCastException : RuntimeException { using RuntimeException::RuntimeException; };
struct EmptyStackException : RuntimeException { using RuntimeException::RuntimeException; };
struct IllegalArgumentException : RuntimeException { using RuntimeException::RuntimeException; };
struct IllegalMonitorStateException : RuntimeException { using RuntimeException::RuntimeException; };
struct IndexOutOfBoundsException : RuntimeException { using RuntimeException::RuntimeException; };
struct NegativeArraySizeException : RuntimeException { using RuntimeException::RuntimeException; };
struct NoSuchElementException : RuntimeException { using RuntimeException::RuntimeException; };
struct NullPointerException : RuntimeException { using RuntimeException::RuntimeException; };
struct SecurityException : RuntimeException { using RuntimeException::RuntimeException; };

struct IllegalThreadStateException : IllegalArgumentException { using IllegalArgumentException::IllegalArgumentException; };
struct NumberFormatException : IllegalArgumentException { using IllegalArgumentException::IllegalArgumentException; };
struct ArrayIndexOutOfBoundsException : IndexOutOfBoundsException {
    using IndexOutOfBoundsException::IndexOutOfBoundsException;
    ArrayIndexOutOfBoundsException() = default;
    explicit ArrayIndexOutOfBoundsException(int index);
};
struct StringIndexOutOfBoundsException : IndexOutOfBoundsException {
    using IndexOutOfBoundsException::IndexOutOfBoundsException;
    StringIndexOutOfBoundsException() = default;
    explicit StringIndexOutOfBoundsException(int index);
};
// clang-format on

} // namespace kvm
