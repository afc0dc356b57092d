#include "bitmap/constants.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <array>
#include <charconv>

namespace palmkvm::bitmap {
namespace {

using Value = Constants::Value;
using Wide = std::int64_t;

constexpr int depthLimit = 64;

struct Operator {
    std::string_view signs;
    int precedence;
    std::optional<Wide> (*apply)(Wide, Wide);
};

using Result = std::optional<Wide>;
constexpr std::array<Operator, 11> operators{{
    {"|", 1, [](Wide a, Wide b) -> Result { return a | b; }},
    {"^", 2, [](Wide a, Wide b) -> Result { return a ^ b; }},
    {"&", 3, [](Wide a, Wide b) -> Result { return a & b; }},
    {"<<", 4, [](Wide a, Wide b) -> Result { return a << (b & 31); }},
    {">>>", 4, [](Wide a, Wide b) -> Result { return (a & 0xFFFF'FFFF) >> (b & 31); }},
    {">>", 4, [](Wide a, Wide b) -> Result { return a >> (b & 31); }},
    {"+", 5, [](Wide a, Wide b) -> Result { return a + b; }},
    {"-", 5, [](Wide a, Wide b) -> Result { return a - b; }},
    {"*", 6, [](Wide a, Wide b) -> Result { return a * b; }},
    {"/", 6, [](Wide a, Wide b) { return b == 0 ? Result() : a / b; }},
    {"%", 6, [](Wide a, Wide b) { return b == 0 ? Result() : a % b; }},
}};

const Operator* operatorAt(const Token* at) {
    for (const Operator& each : operators) {
        std::size_t matched = 0;
        while (matched < each.signs.size() && at[matched].is(each.signs.substr(matched, 1))) {
            ++matched;
        }
        if (matched == each.signs.size()) {
            return &each;
        }
    }
    return nullptr;
}

Value wrapped(Result wide) {
    return wide ? Value(static_cast<std::int32_t>(*wide)) : std::nullopt;
}

Value numberOf(std::string_view literal) {
    std::string digits = boost::to_lower_copy(std::string(literal));
    std::erase(digits, '_');
    digits.erase(digits.find_last_not_of("lu") + 1);
    const int base = digits.starts_with("0x")   ? 16
                     : digits.starts_with("0b") ? 2
                     : digits.starts_with('0')  ? 8
                                                : 10;
    const char* const end = digits.data() + digits.size();
    std::uint32_t number = 0;
    const auto [stop, error] =
        std::from_chars(digits.data() + (base == 16 || base == 2 ? 2 : 0), end, number, base);
    return stop == end && error == std::errc() ? wrapped(number) : std::nullopt;
}

bool isWholeType(const Token& token) {
    return token.is("byte") || token.is("short") || token.is("char") || token.is("int") ||
           token.is("long");
}

Value castTo(const Token& type, Value value) {
    if (!value || type.is("int") || type.is("long")) {
        return value;
    }
    return type.is("byte")    ? static_cast<std::int8_t>(*value)
           : type.is("short") ? static_cast<std::int16_t>(*value)
                              : *value & 0xFFFF;
}

} // namespace

std::string_view readQualifiedName(const Token*& at) {
    while (at[1].is(".") && at[2].kind == Token::Kind::name) {
        at += 2;
    }
    return at++->text;
}

Value Constants::expression(const Token*& at, int precedence, int depth) const {
    Value left = operand(at, depth);
    while (left) {
        const Operator* const next = operatorAt(at);
        if (next == nullptr || next->precedence <= precedence) {
            break;
        }
        at += next->signs.size();
        const Value right = expression(at, next->precedence, depth);
        left = right ? wrapped(next->apply(*left, *right)) : std::nullopt;
    }
    return left;
}

Value Constants::operand(const Token*& at, int depth) const {
    if (depth == depthLimit) {
        return std::nullopt;
    }
    if (at->is("-") || at->is("~") || at->is("+")) {
        const Token& sign = *at++;
        const Value value = operand(at, depth + 1);
        return !value || sign.is("+") ? value : wrapped(sign.is("-") ? -Wide{*value} : ~*value);
    }
    // Java's `(byte) x`, and the `byte(x)` of C++.
    const bool javaCast = at->is("(") && isWholeType(at[1]) && at[2].is(")");
    if (javaCast || (isWholeType(*at) && at[1].is("("))) {
        const Token& type = at[javaCast ? 1 : 0];
        at += javaCast ? 3 : 1;
        return castTo(type, operand(at, depth + 1));
    }
    if (at->is("(")) {
        const Value value = expression(++at, 0, depth + 1);
        return value && at->is(")") ? (++at, value) : std::nullopt;
    }
    if (at->kind == Token::Kind::number) {
        return numberOf(at++->text);
    }
    if (at->kind == Token::Kind::character && at->text.size() == 1) {
        return at++->text[0];
    }
    if (at->kind == Token::Kind::name) {
        const auto found = values_.find(readQualifiedName(at));
        return found == values_.end() ? std::nullopt : found->second;
    }
    return std::nullopt;
}

} // namespace palmkvm::bitmap
