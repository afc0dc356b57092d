#include "runtime.hpp"

#include "device/charset.hpp"

#include <kvm/object.hpp>

namespace kvm {

String::String(const char* utf8) : null_(utf8 == nullptr) {
    if (!null_) {
        text_ = palmkvm::toUtf16(utf8);
    }
}

String::String(const std::string& utf8) : String(palmkvm::toUtf16(utf8)) {}

String String::valueOf(const String& text) {
    return text ? text : "null";
}

String String::valueOf(char character) {
    return valueOf(palmkvm::fromPalmCode(static_cast<std::uint8_t>(character)));
}

String String::valueOf(char16_t character) {
    return String(std::u16string(1, character));
}

String String::valueOf(bool truth) {
    return truth ? "true" : "false";
}

String String::valueOf(int number) {
    return std::to_string(number);
}

String String::valueOf(std::int64_t number) {
    return std::to_string(number);
}

int String::length() const {
    return static_cast<int>(chars().size());
}

std::u16string_view String::chars() const {
    if (null_) {
        detail::throwNull("String");
    }
    return text_;
}

std::string String::utf8() const {
    return palmkvm::toUtf8(chars());
}

String String::join(String left, const String& right) {
    left.text_ += right.text_;
    return left;
}

} // namespace kvm
