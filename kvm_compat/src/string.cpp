// How a String is made, shared and joined. Java's methods are in string_methods.cpp.

#include "memory.hpp"
#include "text.hpp"

#include "device/charset.hpp"

#include <algorithm>
#include <charconv>

namespace kvm {
namespace {

template <class Element>
std::span<const Element> partOf(const Array<Element>& array, int offset, int count) {
    detail::checkTextRange(offset, std::int64_t{offset} + count, array.length());
    return {detail::ArrayAccess::elements(array) + offset, static_cast<std::size_t>(count)};
}

template <class Code>
void decode(std::span<const Code> codes, char16_t* to) {
    for (const Code code : codes) {
        *to++ = palmkvm::fromPalmCode(static_cast<std::uint8_t>(code));
    }
}

template <class Number>
String decimal(Number number) {
    std::array<char, 24> digits{};
    std::to_chars(digits.begin(), digits.end(), number);
    return digits.data();
}

} // namespace

String::String(const char* utf8) {
    if (utf8 == nullptr) {
        return;
    }
    const std::string_view text = utf8;
    if (std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; })) {
        std::copy(text.begin(), text.end(), extend(text.size()));
    } else {
        *this = String(palmkvm::toUtf16(text));
    }
}

String::String(const std::string& utf8) : String(palmkvm::toUtf16(utf8)) {}

String::String(std::u16string_view text) {
    std::copy(text.begin(), text.end(), extend(text.size()));
}

String::String(const Array<byte>& codes, int offset, int count) {
    const auto part = partOf(codes, offset, count);
    decode(part, extend(part.size()));
}

String::String(const Array<char>& codes, int offset, int count) {
    const auto part = partOf(codes, offset, count);
    decode(part, extend(part.size()));
}

String::String(const Array<char16_t>& text, int offset, int count)
    : String(std::u16string_view(partOf(text, offset, count).data(), count)) {}

void String::release(Buffer* buffer) {
    detail::freeObjectMemory(buffer, sizeof(Buffer) + buffer->capacity * sizeof(char16_t));
}

char16_t* String::extend(std::size_t count) {
    const auto firstFree = [](Buffer* buffer) {
        return reinterpret_cast<char16_t*>(buffer + 1) + buffer->used;
    };
    const std::size_t length = text_.size() + count;
    detail::checkTextLength(length);
    if (buffer_ == nullptr || text_.data() + text_.size() != firstFree(buffer_) ||
        static_cast<int>(count) > buffer_->capacity - buffer_->used) {
        constexpr std::size_t roomForANumber = 12;
        const std::size_t capacity = length + std::max(text_.size(), roomForANumber);
        String moved;
        moved.buffer_ =
            ::new (detail::allocateObjectMemory(sizeof(Buffer) + capacity * sizeof(char16_t)))
                Buffer{1, 0, static_cast<int>(capacity)};
        char16_t* const first = firstFree(moved.buffer_);
        moved.text_ = {first, text_.copy(first, text_.size())};
        moved.buffer_->used = static_cast<int>(text_.size());
        *this = std::move(moved);
    }
    char16_t* const added = firstFree(buffer_);
    buffer_->used += static_cast<int>(count);
    text_ = {text_.data(), length};
    return added;
}

/// `more` is a String of its own, so its characters stay put even in `s += s`.
String& String::append(const String& more) {
    if (buffer_ == nullptr) {
        *this = valueOf(*this);
    }
    std::copy(more.text_.begin(), more.text_.end(), extend(more.text_.size()));
    return *this;
}

String String::slice(int begin, int end) const {
    detail::checkTextRange(begin, end, chars().size());
    String part = *this;
    part.text_ = text_.substr(begin, end - begin);
    return part;
}

std::string String::utf8() const {
    return palmkvm::toUtf8(chars());
}

String String::valueOf(const String& text) {
    return text ? text : "null";
}

String String::valueOf(char character) {
    return valueOf(palmkvm::fromPalmCode(static_cast<std::uint8_t>(character)));
}

String String::valueOf(char16_t character) {
    return String(std::u16string_view(&character, 1));
}

String String::valueOf(bool truth) {
    return truth ? "true" : "false";
}

String String::valueOf(int number) {
    return decimal(number);
}

String String::valueOf(unsigned number) {
    return decimal(number);
}

String String::valueOf(long number) {
    return decimal(number);
}

String String::valueOf(unsigned long number) {
    return decimal(number);
}

String String::valueOf(long long number) {
    return decimal(number);
}

String String::valueOf(unsigned long long number) {
    return decimal(number);
}

} // namespace kvm
