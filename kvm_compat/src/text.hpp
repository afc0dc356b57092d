#pragma once

// What the sources of String, StringBuffer and Character share.

#include "runtime.hpp"

#include <kvm/system.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace kvm::detail {

/// As in KVM, both know the letters of ASCII alone.
constexpr char16_t lowerCase(char16_t c) {
    return c >= u'A' && c <= u'Z' ? static_cast<char16_t>(c + (u'a' - u'A')) : c;
}

constexpr char16_t upperCase(char16_t c) {
    return c >= u'a' && c <= u'z' ? static_cast<char16_t>(c - (u'a' - u'A')) : c;
}

inline void checkTextIndex(int index, std::size_t length) {
    if (index < 0 || static_cast<std::size_t>(index) >= length) {
        raise<StringIndexOutOfBoundsException>("index {} in text of length {}", index, length);
    }
}

inline void checkTextRange(std::int64_t begin, std::int64_t end, std::size_t length) {
    if (begin < 0 || begin > end || static_cast<std::size_t>(end) > length) {
        raise<StringIndexOutOfBoundsException>("from {} to {} in text of length {}", begin, end,
                                               length);
    }
}

inline void checkTextLength(std::size_t length) {
    if (length > String::lengthLimit) {
        raise<OutOfMemoryError>("text of {} characters, where the limit is {}", length,
                                String::lengthLimit);
    }
}

/// A new String, where one made from a `char*` would count as a literal.
template <class Number>
String digitsOf(Number number, int radix) {
    constexpr std::size_t longest = 1 + 64;
    std::array<char, longest> digits;
    std::array<char16_t, longest> text;
    char* const end = std::to_chars(digits.data(), digits.data() + longest, number, radix).ptr;
    std::copy(digits.data(), end, text.data());
    return String(std::u16string_view(text.data(), static_cast<std::size_t>(end - digits.data())));
}

/// `getChars`
inline void copyChars(std::u16string_view text, int begin, int end, const Array<char16_t>& target,
                      int targetBegin) {
    checkTextRange(begin, end, text.size());
    checkRange(ArrayAccess::block(target), targetBegin, end - begin);
    text.copy(ArrayAccess::elements(target) + targetBegin, end - begin, begin);
}

} // namespace kvm::detail
