#include "vm/library/packages.hpp"

#include <kvm/cldc.hpp>
#include <kvm/system.hpp>

#include <fmt/format.h>

namespace palmkvm::vm {
namespace {

struct ThrowableMethods : JavaLink {
    explicit ThrowableMethods(JavaObject& object) { linkTo(&object); }
    String getMessage() const { return callJava<String>("String getMessage()"); }
};

String throwableToString(JavaObject& self) {
    const String message = ThrowableMethods(self).getMessage();
    const String name = self.type->javaName();
    return message ? name + ": " + message : name;
}

void printStackTrace(JavaObject& self, Site at) {
    kvm::System::err.println(callToString(self) + String(describeStack(self)), at);
}

void constructForIndex(Call& call, const char* kind, int index) {
    constructThrowable(*call.constructing, &call.program.newString(fmt::format(
                                               "{} index out of range: {}", kind, index)));
}

} // namespace

void bindExceptions(Library& library) {
    using namespace kvm;
    // clang-format off
    library.addException<Throwable>("class java.lang.Throwable", {
        {"private String message"},
        {"String getMessage()", messageOf},
        {"String toString()", throwableToString},
        {"void printStackTrace()", printStackTrace},
    });
    library.addException<Error>("class java.lang.Error extends Throwable");
    library.addException<VirtualMachineError>("abstract class java.lang.VirtualMachineError extends Error");
    library.addException<OutOfMemoryError>("class java.lang.OutOfMemoryError extends VirtualMachineError");

    library.addException<Exception>("class java.lang.Exception extends Throwable");
    library.addException<ClassNotFoundException>("class java.lang.ClassNotFoundException extends Exception");
    library.addException<IllegalAccessException>("class java.lang.IllegalAccessException extends Exception");
    library.addException<InstantiationException>("class java.lang.InstantiationException extends Exception");
    library.addException<InterruptedException>("class java.lang.InterruptedException extends Exception");

    library.addException<RuntimeException>("class java.lang.RuntimeException extends Exception");
    library.addException<ArithmeticException>("class java.lang.ArithmeticException extends RuntimeException");
    library.addException<ArrayStoreException>("class java.lang.ArrayStoreException extends RuntimeException");
    library.addException<ClassCastException>("class java.lang.ClassCastException extends RuntimeException");
    library.addException<IllegalArgumentException>("class java.lang.IllegalArgumentException extends RuntimeException");
    library.addException<IllegalMonitorStateException>("class java.lang.IllegalMonitorStateException extends RuntimeException");
    library.addException<IllegalThreadStateException>("class java.lang.IllegalThreadStateException extends IllegalArgumentException");
    library.addException<IndexOutOfBoundsException>("class java.lang.IndexOutOfBoundsException extends RuntimeException");
    library.addException<NegativeArraySizeException>("class java.lang.NegativeArraySizeException extends RuntimeException");
    library.addException<NullPointerException>("class java.lang.NullPointerException extends RuntimeException");
    library.addException<NumberFormatException>("class java.lang.NumberFormatException extends IllegalArgumentException");
    library.addException<SecurityException>("class java.lang.SecurityException extends RuntimeException");
    library.addException<EmptyStackException>("class java.util.EmptyStackException extends RuntimeException");
    library.addException<NoSuchElementException>("class java.util.NoSuchElementException extends RuntimeException");
    library.addException<ArrayIndexOutOfBoundsException>("class java.lang.ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException", {
        {"ArrayIndexOutOfBoundsException(int)", [](Call& call, int index) { constructForIndex(call, "Array", index); }},
    });
    library.addException<StringIndexOutOfBoundsException>("class java.lang.StringIndexOutOfBoundsException extends IndexOutOfBoundsException", {
        {"StringIndexOutOfBoundsException(int)", [](Call& call, int index) { constructForIndex(call, "String", index); }},
    });

    library.addException<IOException>("class java.io.IOException extends Exception");
    library.addException<EOFException>("class java.io.EOFException extends IOException");
    library.addException<InterruptedIOException>("class java.io.InterruptedIOException extends IOException", {{"int bytesTransferred"}});
    library.addException<UTFDataFormatException>("class java.io.UTFDataFormatException extends IOException");
    library.addException<UnsupportedEncodingException>("class java.io.UnsupportedEncodingException extends IOException");
    library.addException<ConnectionNotFoundException>("class javax.microedition.io.ConnectionNotFoundException extends IOException");

    // CLDC has none of these: where KVM would have stopped, this machine throws one.
    library.addException("class java.lang.StackOverflowError extends VirtualMachineError");
    library.addException("class java.lang.LinkageError extends Error");
    library.addException("class java.lang.ClassCircularityError extends LinkageError");
    library.addException("class java.lang.ClassFormatError extends LinkageError");
    library.addException("class java.lang.ExceptionInInitializerError extends LinkageError");
    library.addException("class java.lang.NoClassDefFoundError extends LinkageError");
    library.addException("class java.lang.UnsatisfiedLinkError extends LinkageError");
    library.addException("class java.lang.VerifyError extends LinkageError");
    library.addException("class java.lang.IncompatibleClassChangeError extends LinkageError");
    library.addException("class java.lang.AbstractMethodError extends IncompatibleClassChangeError");
    library.addException("class java.lang.IllegalAccessError extends IncompatibleClassChangeError");
    library.addException("class java.lang.InstantiationError extends IncompatibleClassChangeError");
    library.addException("class java.lang.NoSuchFieldError extends IncompatibleClassChangeError");
    library.addException("class java.lang.NoSuchMethodError extends IncompatibleClassChangeError");
    // clang-format on
}

} // namespace palmkvm::vm
