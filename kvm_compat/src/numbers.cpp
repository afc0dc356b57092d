#include "text.hpp"

#include <kvm/numbers.hpp>

#include <charconv>

namespace kvm {
namespace {

using detail::chargeCall;

bool isRadix(int radix) {
    return radix >= Character::MIN_RADIX && radix <= Character::MAX_RADIX;
}

String spell(std::int64_t number, int radix, Site site) {
    chargeCall(site);
    return detail::digitsOf(number, isRadix(radix) ? radix : 10);
}

} // namespace

std::int64_t detail::parseNumber(const String& text, int radix, std::int64_t min, std::int64_t max,
                                 Site site) {
    chargeCall(site);
    if (!isRadix(radix)) {
        raise<NumberFormatException>("radix {} is outside 2 to 36", radix);
    }
    if (!text) {
        raise<NumberFormatException>("a null String is not a number");
    }
    const std::string digits = text.utf8();
    std::int64_t number = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number, radix);
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size()) {
        raise<NumberFormatException>("\"{}\" is not a number", digits);
    }
    if (error != std::errc() || number < min || number > max) {
        raise<NumberFormatException>("\"{}\" is out of range", digits);
    }
    return number;
}

int Integer::parseInt(const String& text, int radix, Site site) {
    return static_cast<int>(detail::parseNumber(text, radix, MIN_VALUE, MAX_VALUE, site));
}

Integer Integer::valueOf(const String& text, int radix, Site site) {
    return Integer(parseInt(text, radix, site));
}

String Integer::toString(int value, int radix, Site site) {
    return spell(value, radix, site);
}

String Integer::toHexString(int value, Site site) {
    return spell(static_cast<std::uint32_t>(value), 16, site);
}

String Integer::toOctalString(int value, Site site) {
    return spell(static_cast<std::uint32_t>(value), 8, site);
}

String Integer::toBinaryString(int value, Site site) {
    return spell(static_cast<std::uint32_t>(value), 2, site);
}

std::int64_t Long::parseLong(const String& text, int radix, Site site) {
    return detail::parseNumber(text, radix, MIN_VALUE, MAX_VALUE, site);
}

String Long::toString(std::int64_t value, int radix, Site site) {
    return spell(value, radix, site);
}

int Character::digit(char16_t character, int radix, Site site) {
    chargeCall(site);
    constexpr std::u16string_view digits = u"0123456789abcdefghijklmnopqrstuvwxyz";
    const std::size_t value = digits.find(detail::lowerCase(character));
    return isRadix(radix) && value < static_cast<std::size_t>(radix) ? static_cast<int>(value) : -1;
}

bool Character::isDigit(char16_t character, Site site) {
    return digit(character, 10, site) >= 0;
}

bool Character::isLowerCase(char16_t character, Site site) {
    return toUpperCase(character, site) != character;
}

bool Character::isUpperCase(char16_t character, Site site) {
    return toLowerCase(character, site) != character;
}

char16_t Character::toLowerCase(char16_t character, Site site) {
    chargeCall(site);
    return detail::lowerCase(character);
}

char16_t Character::toUpperCase(char16_t character, Site site) {
    chargeCall(site);
    return detail::upperCase(character);
}

} // namespace kvm
