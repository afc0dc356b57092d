#pragma once

// A typed Java program, as the front hands it over and as the passes rewrite it.

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace palmkvm::port {

struct Class;
struct Method;
struct Variable;

/// `object` goes with a Class, and `exceptionPointer` is std::exception_ptr.
enum class Basic {
    void_,
    null,
    boolean,
    byte,
    char_,
    short_,
    int_,
    long_,
    object,
    exceptionPointer
};

struct Type {
    Basic basic = Basic::void_;
    Class* declared = nullptr;
    int dimensions = 0;

    static Type of(Class& declared) { return {Basic::object, &declared}; }

    bool is(Basic other) const { return basic == other && dimensions == 0; }
    bool is(std::string_view javaName) const;
    bool isArray() const { return dimensions > 0; }
    bool isReference() const { return isArray() || basic == Basic::object || basic == Basic::null; }
    bool isString() const { return is("java.lang.String"); }
    bool isObject() const { return is("java.lang.Object"); }
    /// Null for an array.
    Class* asClass() const { return isArray() ? nullptr : declared; }
    Type element() const { return {basic, declared, dimensions - 1}; }

    bool operator==(const Type&) const = default;
};

/// The value of a constant expression: `text` for a String, and otherwise `number`.
struct Constant {
    std::int64_t number = 0;
    std::u16string text;
};

/// Each is as it was written, with its // or /*. An empty one is a blank line.
struct Comments {
    std::vector<std::string> above;
    std::string after;
    std::vector<std::string> closing; ///< Before the closing brace.
};

/// After each kind are its children. One in [brackets] may be of kind `none`.
enum class Kind {
    none,
    // Expressions.
    literal,
    local,
    field,        ///< [object, or initialisation]
    this_,        ///< Of an outer class too, until inner classes are lifted.
    super_,       ///< Only as the object of a field or call.
    element,      ///< array, index
    length,       ///< array
    call,         ///< [object], arguments...
    new_,         ///< [outer object, or initialisation], arguments...
    newArray,     ///< lengths...
    arrayLiteral, ///< elements...
    unary,        ///< operand
    prefix,       ///< target
    postfix,      ///< target
    binary,       ///< left, right
    assignment,   ///< target, value. Its text is the operator before the =, if any.
    conditional,  ///< condition, if true, if false
    cast,         ///< operand
    instanceOf,   ///< operand
    classLiteral,
    join,           ///< parts...: a + of Strings
    asText,         ///< operand: an object, as a part of a join
    initialisation, ///< objects to evaluate first...: of its operandType, unless that has begun
    lambda,         ///< block: called at once
    helper,         ///< arguments...: a call of the C++ function that is its text
    // Statements. Every body is a block.
    block,       ///< statements...
    chain,       ///< [outer object], arguments...: this(...) or super(...). Its text is "{"
                 ///< where the order of its arguments matters. In a two-phase class,
                 ///< its first child is then a lambda that does its work.
    declaration, ///< [value]
    evaluation,  ///< expression
    if_,         ///< condition, body, [else body]
    while_,      ///< condition, body
    do_,         ///< condition, body
    for_,        ///< [condition], body, start block, step block
    switch_,     ///< value, cases...
    case_,       ///< [value], body
    labelled,    ///< body
    break_,      ///< Its text is its label, if any; so too for the next three.
    continue_,
    goto_,
    label,
    return_,      ///< [value]
    throw_,       ///< value
    rethrow,      ///< [exception pointer]
    try_,         ///< body, catches...
    catch_,       ///< body. With no variable, it catches all.
    finally_,     ///< guarded body, final body
    synchronized_ ///< [object], body. With no object, it locks its operandType's class.
};

struct Node {
    Kind kind = Kind::none;
    std::vector<Node> children;
    Type type;
    std::string text; ///< An operator, a label, or a literal's spelling.
    Variable* variable = nullptr;
    Method* method = nullptr;
    Type operandType;
    std::optional<Constant> constant;
    Comments comments;
    int line = 0;
    bool implicit = false; ///< A `this` that was not written, or a statement that needs no braces.
    bool parenthesised = false;
    bool continues = false;  ///< The `y` of `int x, y;`.
    bool startsLine = false; ///< In an array literal.

    explicit operator bool() const { return kind != Kind::none; }
    Node& operator[](std::size_t index) { return children.at(index); }
    const Node& operator[](std::size_t index) const { return children.at(index); }
    bool isLoop() const { return kind == Kind::while_ || kind == Kind::do_ || kind == Kind::for_; }
    bool isSelf() const { return kind == Kind::this_ || kind == Kind::super_; }
    bool isTrue() const { return constant && constant->number != 0; }
};

struct Symbol {
    std::string name;
    std::string cppName;
    /// The class that it is declared in. Null for a top-level class.
    Class* owner = nullptr;
    Comments comments;
    int line = 0;
    bool isStatic = false, isFinal = false, isPrivate = false, isAbstract = false;
    bool isProtected = false;
    /// Added by the compiler or by a pass.
    bool isSynthetic = false;
};

struct Variable : Symbol {
    Type type;
    int number = 0; ///< Unique in the program.
    bool isField = false;
    std::optional<Constant> constant;
    Node initialiser; ///< A field's, until a pass moves it into code.
    bool continues = false;
    /// A caught exception that never outlives its catch, and so stays a C++ reference.
    bool isCaughtReference = false;

    /// A static whose initialiser is too much for the header.
    bool isDefinedInSource() const {
        const Kind kind = initialiser.kind;
        return isStatic &&
               (kind == Kind::arrayLiteral || kind == Kind::newArray || kind == Kind::new_);
    }
};

struct Method : Symbol {
    enum class Role { method, constructor, initialiserBlock };
    /// A field that a constructor sets from a parameter before all else.
    struct Binding {
        Variable* field;
        Variable* parameter;
    };

    Role role = Role::method;
    Type result;
    std::vector<Variable*> parameters;
    Node body;
    bool isSynchronized = false, isNative = false;
    std::vector<Binding> bindings;
    /// Each at any distance.
    std::vector<Method*> overridden, overriders;

    bool isConstructor() const { return role == Role::constructor; }
};

/// One of the two is set.
struct Member {
    Variable* field = nullptr;
    Method* method = nullptr;
};

struct Class : Symbol {
    /// `using base::name;`, for overloads that C++ would hide.
    struct Using {
        Class* base;
        Method* method;
    };

    std::string javaName;                     ///< "a.b.Outer$Inner"
    std::string file;                         ///< Empty for the library's.
    std::vector<std::string> opening, ending; ///< Its file's first and last comments.
    bool isInterface = false, hasOuter = false;
    Class* base = nullptr;
    std::vector<Class*> interfaces;
    std::vector<Member> members;

    std::vector<std::string> namespaces;
    std::vector<Using> usings;
    /// Its `initClass`, if it must be initialised on first use.
    Method* staticInitialiser = nullptr;
    /// Its constructors' bodies run after the C++ object is whole.
    bool isTwoPhase = false;
    /// A two-phase class whose library base class takes arguments, so that it has C++ constructors.
    bool hasFirstPhaseArguments = false;

    bool isLibrary() const { return file.empty(); }
    /// Both count the class itself.
    bool isSubtypeOf(const Class& other) const;
    bool isSubtypeOf(std::string_view otherJavaName) const;
    bool isThrowable() const { return isSubtypeOf("java.lang.Throwable"); }
    std::vector<Class*> directSupertypes() const;
    /// Itself first. One that is reached by two paths comes twice.
    std::vector<const Class*> lineage() const;
    std::vector<Method*> methods() const;
    std::vector<Variable*> fields() const;
};

struct Program {
    /// The translated ones, in the order of their sources.
    std::vector<Class*> classes;
    Method* main = nullptr;
    /// Array types that may hold an array of a subtype.
    std::vector<Type> covariantArrays;
    /// The program's classes and namespaces, whose names may hide those of namespace kvm.
    std::set<std::string> ownNames;
    /// What cannot be translated, as "file:line: why".
    std::vector<std::string> problems;

    // These own every symbol, the library's too.
    std::deque<Class> allClasses;
    std::deque<Method> allMethods;
    std::deque<Variable> allVariables;

    Variable& newVariable(Class& owner, std::string name, Type type);
    /// Has an empty body, and is not yet among its owner's members.
    Method& newMethod(Class& owner, std::string name);
    void refuse(const Class& where, int line, std::string_view why);
    bool isCovariant(const Type& type) const;
    Type stringType() const { return main->parameters.at(0)->type.element(); }

    /// Every method of a translated class that has a body.
    std::vector<Method*> code() const;
    /// Every node in a translated class, with that class.
    void forEachNode(const std::function<void(Class&, Node&)>& visit) const;
};

/// A node and all below it, parents first. `visit` may replace the node that it is given.
void walk(Node& root, const std::function<void(Node&)>& visit);
bool contains(const Node& root, const std::function<bool(const Node&)>& test);
/// The bodies of a class's methods, and the initialisers of its fields.
std::vector<Node*> codeOf(const Class& owner);

// Makers of nodes.

template <class... Children>
Node makeNode(Kind kind, Type type, Children... children) {
    Node made{.kind = kind, .type = type};
    (made.children.push_back(std::move(children)), ...);
    return made;
}
template <class... Children>
Node makeStatement(Kind kind, Children... children) {
    return makeNode(kind, {}, std::move(children)...);
}
Node makeBlock(std::vector<Node> statements);
Node makeNumber(int value);
/// The value of a constant expression.
Node makeLiteral(const Node& constant);
/// A local, a static field, or a field of `this`.
Node makeUse(Variable& variable);
Node makeThis(Class& owner);
Node makeDeclaration(Variable& variable, Node value = {});
/// These two are statements.
Node makeAssignment(Variable& variable, Node value);
Node makeCall(Method& method);

void prepend(Node& block, Node statement);
/// Whether a block itself declares a variable.
bool declares(const Node& block);
/// Appends a block's statements, or the block whole where it needs its braces.
void appendUnwrapped(std::vector<Node>& statements, Node block);

} // namespace palmkvm::port
