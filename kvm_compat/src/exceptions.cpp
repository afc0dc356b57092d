#include "runtime.hpp"

#include <kvm/class.hpp>
#include <kvm/system.hpp>

#include <boost/core/demangle.hpp>

namespace kvm {

String detail::ThrowableMethods::toString() const {
    const String name = javaName(typeid(*this));
    const String message = getMessage();
    return message ? name + ": " + message : name;
}

Class Throwable::getClass() const {
    return Class(typeid(*this));
}

void Throwable::printStackTrace() const {
    System::err.println(toString());
}

const char* Throwable::what() const noexcept {
    if (description_.empty()) {
        const String message = ThrowableMethods::getMessage();
        description_ = detail::className(typeid(*this)) + (message ? ": " + message.utf8() : "");
    }
    return description_.c_str();
}

ArrayIndexOutOfBoundsException::ArrayIndexOutOfBoundsException(int index)
    : IndexOutOfBoundsException(String("Array index out of range: ") + index) {}

StringIndexOutOfBoundsException::StringIndexOutOfBoundsException(int index)
    : IndexOutOfBoundsException(String("String index out of range: ") + index) {}

std::string detail::className(const std::type_info& type) {
    const std::string name = boost::core::demangle(type.name());
    return name.substr(name.rfind(':', name.find('<')) + 1);
}

void detail::throwNull(const char* what) {
    raise<NullPointerException>("use of a null {}", what);
}

void detail::throwBadCast(const std::type_info& from, const std::type_info& to) {
    raise<ClassCastException>("{} is not a {}", className(from), className(to));
}

void detail::throwNoMachine() {
    throw std::logic_error("this call works only in a program that is running on the device");
}

} // namespace kvm
