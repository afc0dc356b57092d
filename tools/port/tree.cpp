#include "port/tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace palmkvm::port {

bool Type::is(std::string_view javaName) const {
    return asClass() != nullptr && declared->javaName == javaName;
}

bool Class::isSubtypeOf(const Class& other) const {
    return isSubtypeOf(other.javaName);
}

bool Class::isSubtypeOf(std::string_view otherJavaName) const {
    return javaName == otherJavaName || otherJavaName == "java.lang.Object" ||
           (base != nullptr && base->isSubtypeOf(otherJavaName)) ||
           std::any_of(interfaces.begin(), interfaces.end(),
                       [&](const Class* each) { return each->isSubtypeOf(otherJavaName); });
}

std::vector<Class*> Class::directSupertypes() const {
    std::vector<Class*> all = interfaces;
    if (base != nullptr) {
        all.insert(all.begin(), base);
    }
    return all;
}

std::vector<const Class*> Class::lineage() const {
    std::vector<const Class*> all{this};
    for (const Class* supertype : directSupertypes()) {
        const std::vector<const Class*> further = supertype->lineage();
        all.insert(all.end(), further.begin(), further.end());
    }
    return all;
}

std::vector<Method*> Class::methods() const {
    std::vector<Method*> all;
    for (const Member& member : members) {
        if (member.method != nullptr) {
            all.push_back(member.method);
        }
    }
    return all;
}

std::vector<Variable*> Class::fields() const {
    std::vector<Variable*> all;
    for (const Member& member : members) {
        if (member.field != nullptr) {
            all.push_back(member.field);
        }
    }
    return all;
}

Variable& Program::newVariable(Class& owner, std::string name, Type type) {
    Variable& made = allVariables.emplace_back();
    made.name = std::move(name);
    made.owner = &owner;
    made.type = type;
    made.number = static_cast<int>(allVariables.size());
    made.isSynthetic = true;
    return made;
}

Method& Program::newMethod(Class& owner, std::string name) {
    Method& made = allMethods.emplace_back();
    made.name = std::move(name);
    made.owner = &owner;
    made.body = makeBlock({});
    made.isSynthetic = true;
    return made;
}

void Program::refuse(const Class& where, int line, std::string_view why) {
    std::string problem = fmt::format("{}:{}: {}", where.file, line, why);
    if (std::find(problems.begin(), problems.end(), problem) == problems.end()) {
        problems.push_back(std::move(problem));
    }
}

bool Program::isCovariant(const Type& type) const {
    return std::find(covariantArrays.begin(), covariantArrays.end(), type) != covariantArrays.end();
}

std::vector<Method*> Program::code() const {
    std::vector<Method*> all;
    for (const Class* each : classes) {
        for (Method* method : each->methods()) {
            if (method->body) {
                all.push_back(method);
            }
        }
    }
    return all;
}

void Program::forEachNode(const std::function<void(Class&, Node&)>& visit) const {
    for (Class* each : classes) {
        for (Node* root : codeOf(*each)) {
            walk(*root, [&](Node& node) { visit(*each, node); });
        }
    }
}

void walk(Node& root, const std::function<void(Node&)>& visit) {
    visit(root);
    for (Node& child : root.children) {
        walk(child, visit);
    }
}

bool contains(const Node& root, const std::function<bool(const Node&)>& test) {
    return test(root) || std::any_of(root.children.begin(), root.children.end(),
                                     [&](const Node& child) { return contains(child, test); });
}

std::vector<Node*> codeOf(const Class& owner) {
    std::vector<Node*> roots;
    roots.reserve(owner.members.size());
    for (const Member& member : owner.members) {
        roots.push_back(member.field != nullptr ? &member.field->initialiser
                                                : &member.method->body);
    }
    return roots;
}

Node makeBlock(std::vector<Node> statements) {
    return {.kind = Kind::block, .children = std::move(statements)};
}

Node makeNumber(int value) {
    return {.kind = Kind::literal,
            .type = {Basic::int_},
            .text = std::to_string(value),
            .constant = Constant{value}};
}

Node makeLiteral(const Node& constant) {
    return {.kind = Kind::literal,
            .type = constant.type,
            .constant = constant.constant,
            .comments = constant.comments,
            .startsLine = constant.startsLine};
}

Node makeThis(Class& owner) {
    return {.kind = Kind::this_, .type = Type::of(owner), .implicit = true};
}

Node makeUse(Variable& variable) {
    Node use{.kind = Kind::local, .type = variable.type, .variable = &variable};
    if (variable.isField) {
        use.kind = Kind::field;
        use.children.push_back(variable.isStatic ? Node() : makeThis(*variable.owner));
    }
    return use;
}

Node makeDeclaration(Variable& variable, Node value) {
    Node declaration = makeStatement(Kind::declaration, std::move(value));
    declaration.variable = &variable;
    return declaration;
}

Node makeAssignment(Variable& variable, Node value) {
    return makeStatement(Kind::evaluation, makeNode(Kind::assignment, variable.type,
                                                    makeUse(variable), std::move(value)));
}

Node makeCall(Method& method) {
    Node call =
        makeNode(Kind::call, method.result, method.isStatic ? Node() : makeThis(*method.owner));
    call.method = &method;
    return makeStatement(Kind::evaluation, std::move(call));
}

void prepend(Node& block, Node statement) {
    block.children.insert(block.children.begin(), std::move(statement));
}

bool declares(const Node& block) {
    return std::any_of(block.children.begin(), block.children.end(),
                       [](const Node& each) { return each.kind == Kind::declaration; });
}

void appendUnwrapped(std::vector<Node>& statements, Node block) {
    const bool hasComments = !block.comments.closing.empty() || !block.comments.after.empty() ||
                             (block.children.empty() && !block.comments.above.empty());
    if (declares(block) || hasComments) {
        statements.push_back(std::move(block));
    } else if (!block.children.empty()) {
        std::vector<std::string>& above = block[0].comments.above;
        above.insert(above.begin(), block.comments.above.begin(), block.comments.above.end());
        std::move(block.children.begin(), block.children.end(), std::back_inserter(statements));
    }
}

} // namespace palmkvm::port
