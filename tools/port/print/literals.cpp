#include "port/print/literals.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace palmkvm::port {
namespace {

/// An ASCII character, or one byte of UTF-8, as it stands between `quote`s.
std::string escaped(unsigned code, char quote) {
    constexpr std::string_view plain = "\b\t\n\f\r\\", letters = "btnfr\\";
    const auto c = static_cast<char>(code);
    if (c == quote || plain.find(c) != std::string_view::npos) {
        return {'\\', c == quote ? c : letters[plain.find(c)]};
    }
    return code < ' ' || code == 0x7F ? fmt::format("\\{:03o}", code) : std::string(1, c);
}

bool isSurrogate(char16_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

std::string unitText(char16_t unit, char quote, bool keepsEscapes) {
    std::string text;
    if (unit < 0x80) {
        text = escaped(unit, quote);
    } else if (isSurrogate(unit)) {
        // A hex escape would swallow a digit after it.
        text = fmt::format("\\x{:X}{}", unsigned{unit}, quote == '"' ? "\" u\"" : "");
    } else if (keepsEscapes || unit <= 0xA0 || unit > 0x7FF) {
        text = fmt::format("\\u{:04X}", unsigned{unit});
    } else {
        utf8::append(char32_t{unit}, std::back_inserter(text));
    }
    return text;
}

std::string numberText(const Node& literal, std::int64_t value) {
    const bool isLong = literal.type.is(Basic::long_);
    std::string digits = literal.text.empty() ? std::to_string(value) : literal.text;
    std::erase_if(digits, [](char c) { return c == '_' || c == 'l' || c == 'L'; });
    if (value == INT64_MIN && digits.starts_with('-')) {
        return "INT64_MIN";
    }
    // To C++, hex with its top bit set is unsigned, and 2147483648 is a long.
    if (value < 0 && (!digits.starts_with('-') || (!isLong && value == INT32_MIN))) {
        return fmt::format("{}({})", isLong ? "int64_t" : "int", digits);
    }
    return isLong ? digits + "LL" : digits;
}

} // namespace

bool fitsPlainLiteral(std::u16string_view text) {
    return std::none_of(text.begin(), text.end(),
                        [](char16_t unit) { return unit == 0 || isSurrogate(unit); });
}

std::string quotedText(std::string_view utf8) {
    std::string text = "\"";
    for (const char c : utf8) {
        text += escaped(static_cast<unsigned char>(c), '"');
    }
    return text + '"';
}

std::string literalText(const Node& literal, const std::string& stringClass) {
    if (!literal.constant) {
        return "nullptr";
    }
    const Constant& value = *literal.constant;
    const bool keepsEscapes = literal.text.find("\\u") != std::string::npos;
    if (literal.type.isString()) {
        std::string text;
        for (const char16_t unit : value.text) {
            // Two question marks together may begin a trigraph, of which compilers warn.
            text += unit == '?' && text.ends_with('?') ? "\\?" : unitText(unit, '"', keepsEscapes);
        }
        return fitsPlainLiteral(value.text)
                   ? '"' + text + '"'
                   : fmt::format("{}(std::u16string_view(u\"{}\", {})).intern()", stringClass, text,
                                 value.text.size());
    }
    if (literal.type.is(Basic::char_)) {
        const auto unit = static_cast<char16_t>(value.number);
        return fmt::format("{}'{}'", unit < 0x80 ? "" : "u",
                           unit == 0 ? "\\0" : unitText(unit, '\'', keepsEscapes));
    }
    if (literal.type.is(Basic::boolean)) {
        return value.number != 0 ? "true" : "false";
    }
    return numberText(literal, value.number);
}

} // namespace palmkvm::port
