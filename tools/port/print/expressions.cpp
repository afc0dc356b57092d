#include "port/library.hpp"
#include "port/passes/effects.hpp"
#include "port/print/code_printer.hpp"
#include "port/print/literals.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <stdexcept>

namespace palmkvm::port {
namespace {

Precedence precedenceOf(const std::string& op) {
    using P = Precedence;
    static const std::map<std::string, Precedence> levels{
        {"||", P::logicalOr}, {"&&", P::logicalAnd}, {"|", P::bitOr},     {"^", P::bitXor},
        {"&", P::bitAnd},     {"==", P::equality},   {"!=", P::equality}, {"<", P::relation},
        {">", P::relation},   {"<=", P::relation},   {">=", P::relation}, {"<<", P::shift},
        {">>", P::shift},     {"+", P::sum},         {"-", P::sum},       {"*", P::product},
        {"/", P::product},    {"%", P::product}};
    return levels.at(op);
}

Precedence tighter(Precedence level) {
    return static_cast<Precedence>(static_cast<int>(level) + 1);
}

std::int64_t numberOf(const Node& node) {
    return node.constant ? node.constant->number : 0;
}

/// A constant that wraps round, which C++ allows only at run time.
bool overflows(const Node& node) {
    if (!node.constant || !isAmong(node.text, " + - * ")) {
        return false;
    }
    const std::int64_t left = node.kind == Kind::binary ? numberOf(node[0]) : 0;
    const std::int64_t right = numberOf(node.children.back());
    std::int64_t exact = 0;
    return (node.text == "+"   ? __builtin_add_overflow(left, right, &exact)
            : node.text == "-" ? __builtin_sub_overflow(left, right, &exact)
                               : __builtin_mul_overflow(left, right, &exact)) ||
           exact != numberOf(node);
}

const char* unsignedFor(const Type& type) {
    return type.is(Basic::long_) ? "std::uint64_t" : "unsigned";
}

} // namespace

std::string inBrackets(const Code& code, Precedence least) {
    return code.precedence < least ? '(' + code.text + ')' : code.text;
}

std::string CodePrinter::operand(const Node& node, Precedence least) {
    return inBrackets(expression(node), node.parenthesised ? Precedence::primary : least);
}

Code CodePrinter::expression(const Node& node) {
    if (node.type.declared != nullptr) {
        scope_.mention(*node.type.declared);
    }
    switch (node.kind) {
    case Kind::literal: {
        std::string spelled = literalText(node, scope_.api("String"));
        const bool isNegative = spelled.starts_with('-');
        return {std::move(spelled), isNegative ? Precedence::unary : Precedence::primary};
    }
    case Kind::local:
        return {node.variable->cppName};
    case Kind::field:
        return field(node);
    case Kind::this_:
        return {"this"};
    case Kind::element:
        return {fmt::format("{}[{}]", asObject(node[0]), text(node[1]))};
    case Kind::length:
        return {asObject(node[0]) + ".length()"};
    case Kind::call:
        return call(node);
    case Kind::new_:
        return construction(node);
    case Kind::newArray:
        return {newArray(node)};
    case Kind::arrayLiteral:
        return {scope_.typeName(node.type) + (node.children.empty() ? "(0)" : elementsOf(node))};
    case Kind::unary:
    case Kind::prefix:
        return unary(node);
    case Kind::postfix:
        return {operand(node[0], Precedence::primary) + node.text};
    case Kind::binary:
        return binary(node);
    case Kind::assignment:
        return assignment(node);
    case Kind::conditional:
        return conditional(node);
    case Kind::cast:
        return cast(node);
    case Kind::instanceOf:
        return instanceOf(node);
    case Kind::classLiteral: {
        const Class* const named = node.operandType.asClass();
        return {fmt::format("{}::of<{}>()", scope_.api("Class"),
                            named != nullptr ? scope_.className(*named)
                                             : scope_.typeName(node.operandType))};
    }
    case Kind::join:
        return join(node);
    case Kind::asText:
        return {fmt::format("{}::valueOf({})", scope_.api("String"), printable(node[0]))};
    case Kind::initialisation: {
        const Method& method = *node.operandType.declared->staticInitialiser;
        const bool isOwn = method.owner == &scope_.current;
        return {(isOwn ? "" : scope_.className(*method.owner) + "::") + method.cppName + "()"};
    }
    case Kind::lambda:
        return {lambda(node)};
    case Kind::helper:
        return {fmt::format("{}({})", scope_.api(node.text),
                            node.children.empty() ? "" : text(node[0]))};
    default:
        throw std::logic_error("a statement stands where an expression should");
    }
}

Code CodePrinter::unary(const Node& node) {
    if (overflows(node)) {
        return {fmt::format("{}(-{}({}))", scope_.typeName(node.type), unsignedFor(node.type),
                            text(node[0]))};
    }
    const std::string inner = operand(node[0], Precedence::unary);
    const bool wouldMerge = isAmong(node.text, " + - ") && inner.starts_with(node.text);
    return {node.text + (wouldMerge ? '(' + inner + ')' : inner), Precedence::unary};
}

/// Java uses only a count's low bits.
std::string CodePrinter::shiftCount(const Node& count, const Type& shifted, Precedence least) {
    const int mask = shifted.is(Basic::long_) ? 63 : 31;
    const auto fits = [&](const Node& node) {
        return node.constant && numberOf(node) >= 0 && numberOf(node) <= mask;
    };
    if (fits(count) || (count.text == "&" && count.kind == Kind::binary && fits(count[1]))) {
        return operand(count, least);
    }
    return inBrackets(
        {fmt::format("{} & {}", operand(count, Precedence::unary), mask), Precedence::bitAnd},
        least);
}

Code CodePrinter::binary(const Node& node) {
    const std::string& op = node.text;
    if (node[0].type.isReference()) {
        return comparisonOfReferences(node);
    }
    if (op == ">>>" || needsCheckedDivision(node)) {
        const char* const function = op == "/" ? "divide" : op == "%" ? "remainderOf" : "ushr";
        return {fmt::format("{}({}, {})", scope_.api(function), text(node[0]), text(node[1]))};
    }
    const Precedence level = precedenceOf(op);
    const std::string right = level == Precedence::shift
                                  ? shiftCount(node[1], node.type, tighter(level))
                                  : operand(node[1], tighter(level));
    if (overflows(node)) {
        return {fmt::format("{}({}({}) {} {})", scope_.typeName(node.type), unsignedFor(node.type),
                            text(node[0]), op, right)};
    }
    return {fmt::format("{} {} {}", operand(node[0], level), op, right), level};
}

Code CodePrinter::comparisonOfReferences(const Node& node) {
    if (node.constant) {
        return expression(makeLiteral(node));
    }
    const Type& left = node[0].type;
    const Type& right = node[1].type;
    const bool withNull = left.is(Basic::null) || right.is(Basic::null);
    // A String or an array gets a new box each time that it becomes an Object, and a String's own
    // `==` compares text.
    const bool isDirect = left == right ? !left.isObject() && !left.isString()
                                        : withNull || (isRef(left) && isRef(right));
    if (!isDirect) {
        const bool negates = node.text == "!=";
        return {fmt::format("{}{}({}, {})", negates ? "!" : "", scope_.api("sameObject"),
                            anyObject(node[0]), anyObject(node[1])),
                negates ? Precedence::unary : Precedence::primary};
    }
    const auto side = [&](const Node& value) {
        return isBareText(value) || isExceptionValue(value) ? exactly(value, value.type)
                                                            : operand(value, Precedence::relation);
    };
    return {fmt::format("{} {} {}", side(node[0]), node.text, side(node[1])), Precedence::equality};
}

Code CodePrinter::assignment(const Node& node) {
    const Node& target = node[0];
    const Node& value = node[1];
    // The library's own arrays, such as Vector's elementData, are always plain.
    if (target.kind == Kind::element && scope_.program.isCovariant(target[0].type) &&
        (target[0].variable == nullptr || !target[0].variable->owner->isLibrary())) {
        return {fmt::format("{}.set({}, {})", asObject(target[0]), text(target[1]),
                            converted(value, target.type))};
    }
    std::string right;
    if (target.kind == Kind::field && target.variable->owner->isLibrary() &&
        scope_.program.isCovariant(target.type)) {
        right = fmt::format("{}<{}<{}>>({})", scope_.api("cast"), scope_.api("Array"),
                            scope_.typeName(target.type.element()), boxed(value));
    } else if (node.text.empty()) {
        right = converted(value, target.type);
    } else if (target.type.isString()) {
        right = printable(value);
    } else if (node.text == "<<" || node.text == ">>") {
        right = shiftCount(value, target.type, Precedence::assignment);
    } else {
        right = operand(value, Precedence::assignment);
    }
    return {fmt::format("{} {}= {}", text(target), node.text, right), Precedence::assignment};
}

Code CodePrinter::conditional(const Node& node) {
    const Type& type = node.type;
    const auto isCharLiteral = [](const Node& value) {
        return value.kind == Kind::literal && value.type.is(Basic::char_) && numberOf(value) < 0x80;
    };
    const auto branch = [&](const Node& value, const Node& other) {
        const bool otherIsExact = other.type == type && hasExactType(other);
        const bool agrees = type.is(Basic::int_) || type.is(Basic::long_) || type.is(Basic::null) ||
                            (value.type == type && hasExactType(value)) ||
                            (isCharLiteral(value) && isCharLiteral(other)) ||
                            (isBareText(value) && (isBareText(other) || otherIsExact)) ||
                            (value.type.is(Basic::null) && otherIsExact);
        return agrees ? operand(value, Precedence::assignment) : exactly(value, type);
    };
    return {fmt::format("{} ? {} : {}", operand(node[0], Precedence::logicalOr),
                        branch(node[1], node[2]), branch(node[2], node[1])),
            Precedence::assignment};
}

Code CodePrinter::join(const Node& node) {
    const auto isLiteral = [](const Node& part) {
        return part.kind == Kind::literal && isBareText(part);
    };
    std::vector<std::string> parts;
    std::vector<const Node*> sources;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        if (i > 0 && isLiteral(node[i - 1]) && isLiteral(node[i])) {
            parts.back() += ' ' + text(node[i]);
        } else {
            parts.push_back(printable(node[i], Precedence::product));
            sources.push_back(&node[i]);
        }
    }
    // One of the first two must be a String, or C++ would add numbers or pointers.
    const auto isString = [](const Node* part) {
        return part->type.isString() && !isBareText(*part) && part->kind != Kind::asText;
    };
    if (parts.size() > 1 && !isString(sources[0]) && !isString(sources[1])) {
        const std::size_t at = !isBareText(*sources[0]) && isBareText(*sources[1]) ? 1 : 0;
        const Node& part = *sources[at];
        parts[at] = isBareText(part)
                        ? fmt::format("{}({})", scope_.api("String"),
                                      isLiteral(part) ? parts[at] : text(part))
                        : fmt::format("{}::valueOf({})", scope_.api("String"), parts[at]);
    }
    if (parts.size() == 1) {
        return {parts[0]};
    }
    const std::string sum = fmt::format("{}", fmt::join(parts, " + "));
    return node.constant ? Code{'(' + sum + ").intern()"} : Code{sum, Precedence::sum};
}

std::string CodePrinter::newArray(const Node& node) {
    std::vector<std::string> lengths;
    Type element = node.type;
    for (const Node& length : node.children) {
        lengths.push_back(text(length));
        element = element.element();
    }
    if (startsNonNull(element)) {
        lengths.emplace_back("nullptr");
    }
    return fmt::format("{}({})", scope_.typeName(node.type), listOf(lengths));
}

std::string CodePrinter::elementsOf(const Node& arrayLiteral) {
    const Type type = arrayLiteral.type.element();
    const auto element = [&](const Node& each) {
        // Braces allow no narrowing, such as of a char to a char16_t.
        if (!each.constant && (type.is(Basic::boolean) || type.is(Basic::char_))) {
            return exactly(each, type);
        }
        // With one element, {{1}} could be a copy.
        const bool isRow =
            each.kind == Kind::arrayLiteral && each.type == type && !each.children.empty();
        return isRow && arrayLiteral.children.size() > 1 ? elementsOf(each) : converted(each, type);
    };
    std::vector<std::string> row;
    if (!hasRows(arrayLiteral)) {
        for (const Node& each : arrayLiteral.children) {
            row.push_back(element(each));
        }
        return '{' + listOf(row) + '}';
    }
    Writer out;
    const auto endRow = [&](const std::string& comment) {
        if (!row.empty()) {
            out.line(listOf(std::exchange(row, {})) + ',', comment);
        }
    };
    out.open("{");
    for (const Node& each : arrayLiteral.children) {
        if (each.startsLine || !each.comments.above.empty()) {
            endRow("");
        }
        out.comments(each.comments.above);
        row.push_back(element(each));
        if (!each.comments.after.empty()) {
            endRow(each.comments.after);
        }
    }
    endRow("");
    out.close();
    return out.inlineText();
}

} // namespace palmkvm::port
