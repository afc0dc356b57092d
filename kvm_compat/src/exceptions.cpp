#include "runtime.hpp"

#include <kvm/system.hpp>

#include <boost/core/demangle.hpp>

namespace kvm {

void Throwable::printStackTrace() const {
    System::err.println(toString());
}

const char* Throwable::what() const noexcept {
    if (description_.empty()) {
        description_ = detail::className(typeid(*this)) + (message_ ? ": " + message_.utf8() : "");
    }
    return description_.c_str();
}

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
