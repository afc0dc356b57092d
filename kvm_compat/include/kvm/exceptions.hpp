#pragma once

// Java's exceptions. Throw them by value and catch them by reference: `catch (Exception& e)`.

#include <kvm/string.hpp>

#include <exception>

namespace kvm {

class Throwable : public std::exception {
public:
    Throwable() = default;
    explicit Throwable(String message) : message_(std::move(message)) {}

    String getMessage() const { return message_; }
    /// The class's name, then the message.
    String toString() const { return what(); }
    /// Prints `toString`. There is no stack to print.
    void printStackTrace() const;
    const char* what() const noexcept override;

private:
    String message_;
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
struct ArrayIndexOutOfBoundsException : IndexOutOfBoundsException { using IndexOutOfBoundsException::IndexOutOfBoundsException; };
struct StringIndexOutOfBoundsException : IndexOutOfBoundsException { using IndexOutOfBoundsException::IndexOutOfBoundsException; };
// clang-format on

} // namespace kvm
