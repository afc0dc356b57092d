// Java's methods of String. Each pays first, since another thread may then change the String.

#include "text.hpp"

#include "device/charset.hpp"

#include <algorithm>

namespace kvm {
namespace {

using detail::chargeCall;
using View = std::u16string_view;

int indexOrMinusOne(std::size_t found) {
    return found == View::npos ? -1 : static_cast<int>(found);
}

bool isCharacter(int number) {
    return number >= INT8_MIN && number <= UINT16_MAX;
}

/// A negative one is a plain `char` above 127.
char16_t unitOf(int character) {
    return character < 0 ? palmkvm::fromPalmCode(static_cast<std::uint8_t>(character))
                         : static_cast<char16_t>(character);
}

bool sameText(View a, View b, bool ignoreCase) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](char16_t x, char16_t y) {
        return x == y || (ignoreCase && detail::lowerCase(x) == detail::lowerCase(y));
    });
}

bool holds(View text, int offset, int count) {
    return offset >= 0 && std::int64_t{offset} + count <= std::ssize(text);
}

/// As in Java, a String that needs no change is given back itself.
template <class Change>
String mapped(const String& text, Change change) {
    std::u16string changed(text.chars());
    std::transform(changed.begin(), changed.end(), changed.begin(), change);
    return changed == text.chars() ? text : String(changed);
}

} // namespace

int String::length(Site site) const {
    chargeCall(site);
    return static_cast<int>(chars().size());
}

char16_t String::charAt(int index, Site site) const {
    chargeCall(site);
    detail::checkTextIndex(index, chars().size());
    return text_[index];
}

void String::getChars(int begin, int end, const Array<char16_t>& target, int targetBegin,
                      Site site) const {
    chargeCall(site);
    detail::copyChars(chars(), begin, end, target, targetBegin);
}

Array<char16_t> String::toCharArray(Site site) const {
    chargeCall(site);
    Array<char16_t> array(static_cast<int>(chars().size()));
    detail::copyChars(text_, 0, array.length(), array, 0);
    return array;
}

Array<byte> String::getBytes(Site site) const {
    chargeCall(site);
    Array<byte> codes(static_cast<int>(chars().size()));
    std::transform(
        text_.begin(), text_.end(), detail::ArrayAccess::elements(codes),
        [](char16_t c) { return static_cast<byte>(palmkvm::toPalmCode(c).value_or('?')); });
    return codes;
}

bool String::equals(const String& other, Site site) const {
    chargeCall(site);
    return chars() == other.text_ && other;
}

bool String::equalsIgnoreCase(const String& other, Site site) const {
    chargeCall(site);
    return sameText(chars(), other.text_, true) && other;
}

int String::compareTo(const String& other, Site site) const {
    chargeCall(site);
    const View a = chars();
    const View b = other.chars();
    const auto [inA, inB] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    return inA != a.end() && inB != b.end() ? *inA - *inB
                                            : static_cast<int>(std::ssize(a) - std::ssize(b));
}

bool String::regionMatches(bool ignoreCase, int offset, const String& other, int otherOffset,
                           int count, Site site) const {
    chargeCall(site);
    return holds(chars(), offset, count) && holds(other.chars(), otherOffset, count) &&
           (count <= 0 || sameText(text_.substr(offset, count),
                                   other.text_.substr(otherOffset, count), ignoreCase));
}

bool String::startsWith(const String& prefix, int offset, Site site) const {
    chargeCall(site);
    return holds(chars(), offset, 0) && text_.substr(offset).starts_with(prefix.chars());
}

bool String::endsWith(const String& suffix, Site site) const {
    chargeCall(site);
    return chars().ends_with(suffix.chars());
}

int String::hashCode(Site site) const {
    chargeCall(site);
    return detail::hashOf(chars());
}

int detail::hashOf(View text) {
    std::uint32_t hash = 0;
    for (const char16_t character : text) {
        hash = hash * 31 + character;
    }
    return static_cast<int>(hash);
}

int String::indexOf(int character, int from, Site site) const {
    chargeCall(site);
    const std::size_t found = chars().find(unitOf(character), std::max(from, 0));
    return isCharacter(character) ? indexOrMinusOne(found) : -1;
}

int String::indexOf(const String& part, int from, Site site) const {
    chargeCall(site);
    const auto start = std::clamp<std::ptrdiff_t>(from, 0, std::ssize(chars()));
    return indexOrMinusOne(text_.find(part.chars(), start));
}

int String::lastIndexOf(int character, int from, Site site) const {
    chargeCall(site);
    const std::size_t found = from < 0 ? View::npos : chars().rfind(unitOf(character), from);
    return isCharacter(character) ? indexOrMinusOne(found) : -1;
}

int String::lastIndexOf(const String& part, int from, Site site) const {
    chargeCall(site);
    return from < 0 ? -1 : indexOrMinusOne(chars().rfind(part.chars(), from));
}

String String::substring(int begin, Site site) const {
    chargeCall(site);
    return slice(begin, static_cast<int>(chars().size()));
}

String String::substring(int begin, int end, Site site) const {
    chargeCall(site);
    return slice(begin, end);
}

String String::concat(const String& more, Site site) const {
    chargeCall(site);
    if (!*this || !more) {
        detail::throwNull("String");
    }
    return more.text_.empty() ? *this : *this + more;
}

String String::replace(char16_t oldChar, char16_t newChar, Site site) const {
    chargeCall(site);
    return mapped(*this, [&](char16_t c) { return c == oldChar ? newChar : c; });
}

String String::toLowerCase(Site site) const {
    chargeCall(site);
    return mapped(*this, detail::lowerCase);
}

String String::toUpperCase(Site site) const {
    chargeCall(site);
    return mapped(*this, detail::upperCase);
}

String String::trim(Site site) const {
    chargeCall(site);
    int begin = 0;
    int end = static_cast<int>(chars().size());
    while (begin < end && text_[begin] <= u' ') {
        ++begin;
    }
    while (begin < end && text_[end - 1] <= u' ') {
        --end;
    }
    return slice(begin, end);
}

String String::toString(Site site) const {
    chargeCall(site);
    return slice(0, static_cast<int>(chars().size()));
}

} // namespace kvm
