#include "port/library.hpp"
#include "port/print/code_printer.hpp"
#include "port/print/literals.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::port {
namespace {

/// `a & b` of two bools, which is an int in C++.
bool isBitwiseTruth(const Node& node) {
    return node.kind == Kind::binary && node.type.is(Basic::boolean) &&
           isAmong(node.text, " & | ^ ");
}

bool needsBox(const Node& value, const Type& target) {
    return target.isObject() && !isRef(value.type) && !value.type.is(Basic::null);
}

/// A Thread that also has an interface which extends Runnable is a Runnable twice in C++, since the
/// library's bases are not virtual. This gives the class to go through, and else null.
Class* pathTo(const Type& target, const Type& from) {
    if (!isRef(from) || !isRef(target) || !target.declared->isInterface) {
        return nullptr;
    }
    Class* base = from.declared;
    while (base != nullptr && !base->isLibrary()) {
        base = base->base;
    }
    const std::vector<const Class*> lineage = from.declared->lineage();
    const bool isTwice = std::count(lineage.begin(), lineage.end(), target.declared) > 1;
    return isTwice && base != nullptr && base != from.declared &&
                   base->isSubtypeOf(*target.declared)
               ? base
               : nullptr;
}

} // namespace

bool isBareText(const Node& node) {
    switch (node.kind) {
    case Kind::literal:
        return node.type.isString() && node.constant && fitsPlainLiteral(node.constant->text);
    case Kind::conditional:
        return isBareText(node[1]) && isBareText(node[2]);
    case Kind::join:
        return std::all_of(node.children.begin(), node.children.end(), [](const Node& part) {
            return part.kind == Kind::literal && isBareText(part);
        });
    default:
        return false;
    }
}

bool isExceptionValue(const Node& node) {
    return isException(node.type) &&
           (node.kind == Kind::new_ || node.kind == Kind::this_ ||
            (node.kind == Kind::local && node.variable->isCaughtReference));
}

bool hasExactType(const Node& node) {
    if (isBareText(node) || isExceptionValue(node) || isBitwiseTruth(node) || node.isSelf()) {
        return false;
    }
    const Type& type = node.type;
    switch (node.kind) {
    case Kind::literal:
        return type.is(Basic::int_) || type.is(Basic::boolean) || type.isString();
    case Kind::unary:
    case Kind::binary:
        return !type.is(Basic::long_); // which may be a long long
    case Kind::conditional:
        return !type.is(Basic::long_) && !type.is(Basic::char_);
    default:
        return true;
    }
}

std::string CodePrinter::converted(const Node& value, const Type& target) {
    if (Class* const way = pathTo(target, value.type)) {
        return exactly(value, Type::of(*way));
    }
    return needsBox(value, target) ? boxed(value) : operand(value, Precedence::assignment);
}

std::string CodePrinter::exactly(const Node& value, const Type& target) {
    if (value.type == target && hasExactType(value)) {
        return text(value);
    }
    if (value.kind == Kind::literal && value.type == target && target.is(Basic::char_)) {
        const std::string literal = text(value);
        return literal.starts_with('u') ? literal : 'u' + literal;
    }
    return needsBox(value, target) ? boxed(value)
                                   : fmt::format("{}({})", scope_.typeName(target), text(value));
}

std::string CodePrinter::asObject(const Node& value) {
    return isBareText(value) ? exactly(value, value.type)
                             : inBrackets(expression(value), Precedence::primary);
}

std::string CodePrinter::printable(const Node& value, Precedence least) {
    if (value.kind == Kind::asText) {
        return printable(value[0], least);
    }
    const Class* const declared = value.type.asClass();
    if (value.type.isArray() ||
        (declared != nullptr && declared->isLibrary() &&
         isAmong(declared->name,
                 " Bitmap Database Enumeration Graphics PrintStream Random Runtime "))) {
        return boxed(value);
    }
    return isBitwiseTruth(value) ? exactly(value, value.type) : operand(value, least);
}

std::string CodePrinter::anyObject(const Node& value) {
    if (value.type.isArray() && value.type.element().isReference() &&
        !scope_.program.covariantArrays.empty() && !scope_.program.isCovariant(value.type)) {
        return fmt::format("{}({})", scope_.api("ObjectArray"),
                           text(value)); // it may be cast to one
    }
    return isExceptionValue(value) ? exactly(value, value.type) : text(value);
}

std::string CodePrinter::boxed(const Node& value) {
    return fmt::format("{}({})", scope_.api("toObject"), anyObject(value));
}

std::string CodePrinter::asRef(const Node& value) {
    return isRef(value.type) ? exactly(value, value.type) : boxed(value);
}

std::string CodePrinter::typeTest(const std::string& function, const Type& type,
                                  const Node& value) {
    return fmt::format("{}<{}>({})", scope_.api(function),
                       type.isArray() ? scope_.typeName(type) : scope_.className(*type.declared),
                       isExceptionValue(value) && isException(type) ? text(value) : asRef(value));
}

Code CodePrinter::cast(const Node& node) {
    const Node& value = node[0];
    const Type& target = node.type;
    if (value.type == target && hasExactType(value)) {
        return {operand(value, Precedence::primary)};
    }
    const Class* const from = value.type.asClass();
    const bool widens =
        from != nullptr && target.asClass() != nullptr && from->isSubtypeOf(*target.declared);
    if (!target.isReference() || widens || target.isObject() || value.type.is(Basic::null)) {
        return {exactly(value, target)};
    }
    if (isException(target) || scope_.program.isCovariant(target)) {
        return {fmt::format("{}::from({})", scope_.typeName(target), anyObject(value))};
    }
    return {typeTest("cast", target, value)};
}

Code CodePrinter::instanceOf(const Node& node) {
    const Node& value = node[0];
    const Type& wanted = node.operandType;
    if (isException(wanted) ? !isExceptionValue(value) : scope_.program.isCovariant(wanted)) {
        return {fmt::format("{}::accepts({})", scope_.typeName(wanted), anyObject(value))};
    }
    return {typeTest("instanceOf", wanted, value)};
}

} // namespace palmkvm::port
