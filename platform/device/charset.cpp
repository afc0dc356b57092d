#include "device/charset.hpp"

#include <utf8.h>

#include <algorithm>

namespace palmkvm {
namespace {

/// The one stretch where Windows-1252 is not Latin-1.
constexpr std::uint8_t firstSpecial = 0x80;
constexpr std::u16string_view specials = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(specials.size() == 32);

bool isLeadSurrogate(char16_t unit) {
    return (unit & 0xFC00) == 0xD800;
}

bool isTrailSurrogate(char16_t unit) {
    return (unit & 0xFC00) == 0xDC00;
}

} // namespace

std::optional<std::uint8_t> toPalmCode(char32_t character) {
    if (character <= UINT8_MAX) {
        return static_cast<std::uint8_t>(character);
    }
    const auto found = std::find(specials.begin(), specials.end(), character);
    if (found == specials.end()) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(firstSpecial + (found - specials.begin()));
}

char16_t fromPalmCode(std::uint8_t code) {
    const auto index = static_cast<std::size_t>(code - firstSpecial);
    return index < specials.size() ? specials[index] : code;
}

std::u16string toUtf16(std::string_view utf8) {
    if (std::all_of(utf8.begin(), utf8.end(), [](char c) { return (c & 0x80) == 0; })) {
        return {utf8.begin(), utf8.end()};
    }
    // The space keeps a sequence that is cut short at the end from being an error of its own.
    std::u16string text = utf8::utf8to16(utf8::replace_invalid(std::string(utf8) + ' '));
    text.pop_back();
    return text;
}

std::string toUtf8(std::u16string_view utf16) {
    // The library repairs only UTF-8, so half a surrogate pair is replaced here.
    std::u16string whole(utf16);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        if (isLeadSurrogate(whole[at]) && isTrailSurrogate(whole[at + 1])) {
            ++at;
        } else if (isLeadSurrogate(whole[at]) || isTrailSurrogate(whole[at])) {
            whole[at] = u'\uFFFD';
        }
    }
    return utf8::utf16to8(whole);
}

} // namespace palmkvm
