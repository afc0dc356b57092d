#pragma once

#include "port/print/scope.hpp"
#include "port/print/writer.hpp"

namespace palmkvm::port {

/// How tightly an expression binds. Java and C++ agree on all of these.
enum class Precedence {
    assignment,
    logicalOr,
    logicalAnd,
    bitOr,
    bitXor,
    bitAnd,
    equality,
    relation,
    shift,
    sum,
    product,
    unary,
    primary
};

struct Code {
    std::string text;
    Precedence precedence = Precedence::primary;
};

/// Prints the code of one class. Its methods are in the files named below.
class CodePrinter {
public:
    explicit CodePrinter(Scope& scope) : scope_(scope) {}

    // statements.cpp

    /// Sets the method whose code follows, or null for none.
    void enter(const Method* method);
    /// The statements of a block from `first` on, with no braces.
    void statements(const Node& block, Writer& out, std::size_t first = 0);
    /// `name = value`, where Java or C++ gives it one.
    std::string declarator(const Variable& variable, const Node& value, bool startsAtZero);

    // calls.cpp

    /// Of a call, `new` or chain, with no brackets.
    std::string arguments(const Node& call);
    Code field(const Node& use);

private:
    // expressions.cpp

    Code expression(const Node& node);
    std::string text(const Node& node) { return expression(node).text; }
    /// In brackets if it had them, or binds less tightly than `least`.
    std::string operand(const Node& node, Precedence least);
    Code unary(const Node& node);
    Code binary(const Node& node);
    Code comparisonOfReferences(const Node& node);
    std::string shiftCount(const Node& count, const Type& shifted, Precedence least);
    Code assignment(const Node& node);
    Code conditional(const Node& node);
    Code join(const Node& node);
    std::string newArray(const Node& node);
    std::string elementsOf(const Node& arrayLiteral);

    // conversions.cpp

    /// For where a `target` is expected.
    std::string converted(const Node& value, const Type& target);
    /// Of exactly the C++ type of `target`, for where overloads or `?:` would go by another.
    std::string exactly(const Node& value, const Type& target);
    /// With a C++ type that has its Java type's members: a String, and not a bare literal.
    std::string asObject(const Node& value);
    /// Of a type that `String::valueOf` takes as Java would.
    std::string printable(const Node& value, Precedence least = Precedence::assignment);
    /// For a parameter that is an AnyObject.
    std::string anyObject(const Node& value);
    std::string boxed(const Node& value);
    /// A Ref to it.
    std::string asRef(const Node& value);
    Code cast(const Node& node);
    Code instanceOf(const Node& node);
    /// `function<T>(value)`, where T is `type` without its Ref.
    std::string typeTest(const std::string& function, const Type& type, const Node& value);

    // calls.cpp

    Code call(const Node& node);
    std::string calleeOnObject(const Node& call);
    std::string argument(const Node& call, std::size_t index);
    Code construction(const Node& node);
    /// With its dot or arrow.
    std::string accessTo(const Node& object);
    /// A static member, or one of `this`.
    std::string memberName(const Symbol& member, bool isAmbiguous);
    /// Evaluates `ignored` first, if that could show.
    Code after(const Node& ignored, std::string code);

    // statements.cpp

    void statement(const Node& node, Writer& out);
    std::string simpleStatement(const Node& node);
    /// The declaration that starts at `index`, which is moved to its last variable.
    std::string declarations(const Node& block, std::size_t& index);
    void ifStatement(const Node& node, Writer& out);
    void forStatement(const Node& node, Writer& out);
    void switchStatement(const Node& node, Writer& out);
    void tryStatement(const Node& node, Writer& out);
    void lockedStatements(const Node& node, Writer& out);
    std::string lambda(const Node& node);

    Scope& scope_;
    Type result_;
};

/// Printed as a bare "literal", which is a pointer to C++.
bool isBareText(const Node& node);
/// An exception that is itself in C++, rather than behind an ExceptionRef.
bool isExceptionValue(const Node& node);
/// Whether its C++ type is the one that its Java type is spelled as.
bool hasExactType(const Node& node);
std::string inBrackets(const Code& code, Precedence least);

} // namespace palmkvm::port
