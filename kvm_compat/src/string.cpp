// How a String is made, shared and joined. Java's methods are in string_methods.cpp.

#include "memory.hpp"
#include "text.hpp"

#include "device/charset.hpp"

#include <algorithm>
#include <iterator>
#include <new>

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
    buffer_->internedLength = buffer_->used;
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

String::Buffer* String::Buffer::spare = nullptr;

String::Buffer* String::allocate(std::size_t capacity) {
    const std::size_t size = sizeof(Buffer) + capacity * sizeof(char16_t);
    detail::reserveObjectMemory(size);
    void* const memory = capacity == 0 && Buffer::spare != nullptr
                             ? std::exchange(Buffer::spare, Buffer::spare->owner)
                             : ::operator new(size);
    return ::new (memory) Buffer{.capacity = static_cast<int>(capacity)};
}

void String::release(Buffer* buffer) {
    detail::releaseObjectMemory(sizeof(Buffer) + buffer->capacity * sizeof(char16_t));
    if (buffer->owner == nullptr) {
        return ::operator delete(buffer);
    }
    if (--buffer->owner->references == 0) {
        release(buffer->owner);
    }
    buffer->owner = std::exchange(Buffer::spare, buffer);
}

char16_t* String::extend(std::size_t count) {
    const auto firstFree = [](Buffer* buffer) {
        return reinterpret_cast<char16_t*>(buffer + 1) + buffer->used;
    };
    const std::size_t length = text_.size() + count;
    detail::checkTextLength(length);
    Buffer* storage = buffer_ != nullptr ? buffer_->storage() : nullptr;
    if (storage == nullptr || text_.data() + text_.size() != firstFree(storage) ||
        static_cast<int>(count) > storage->capacity - storage->used) {
        constexpr std::size_t roomForANumber = 12;
        String moved;
        moved.buffer_ = storage = allocate(length + std::max(text_.size(), roomForANumber));
        char16_t* const first = firstFree(storage);
        moved.text_ = {first, text_.copy(first, text_.size())};
        storage->used = static_cast<int>(text_.size());
        *this = std::move(moved);
    }
    char16_t* const added = firstFree(storage);
    storage->used += static_cast<int>(count);
    text_ = {text_.data(), length};
    return added;
}

/// `more` is a String of its own, so its characters stay put even in `s += s`.
String& String::append(const String& more) {
    if (buffer_ == nullptr) {
        *this = valueOf(*this);
    }
    if (more.text_.empty()) {
        return *this = sharing(text_); // a join always gives a new String
    }
    std::copy(more.text_.begin(), more.text_.end(), extend(more.text_.size()));
    return *this;
}

String String::sharing(std::u16string_view part) const {
    String made;
    made.buffer_ = allocate(0);
    made.buffer_->owner = buffer_->storage();
    ++made.buffer_->owner->references;
    made.text_ = part;
    return made;
}

String String::slice(int begin, int end) const {
    detail::checkTextRange(begin, end, chars().size());
    return end - begin == std::ssize(text_) ? *this : sharing(text_.substr(begin, end - begin));
}

bool String::isSameAs(const String& other) const {
    return isInterned() && other.isInterned()
               ? text_ == other.text_
               : buffer_ == other.buffer_ && text_.size() == other.text_.size();
}

String String::intern() const {
    String interned = sharing(chars());
    interned.buffer_->internedLength = static_cast<int>(text_.size());
    return interned;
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
    return detail::digitsOf(number, 10);
}

String String::valueOf(unsigned number) {
    return detail::digitsOf(number, 10);
}

String String::valueOf(long number) {
    return detail::digitsOf(number, 10);
}

String String::valueOf(unsigned long number) {
    return detail::digitsOf(number, 10);
}

String String::valueOf(long long number) {
    return detail::digitsOf(number, 10);
}

String String::valueOf(unsigned long long number) {
    return detail::digitsOf(number, 10);
}

} // namespace kvm
