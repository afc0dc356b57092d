// While a C++ base class's constructor runs, the object is not yet of its real class: a virtual
// call runs the base's method. Where that could show, the hierarchy is built in two phases: C++
// makes the whole object, and then the Java constructors run, as methods named `construct`.

#include "port/passes/initialisers.hpp"
#include "port/passes/passes.hpp"

#include <algorithm>

namespace palmkvm::port {
namespace {

/// Whether code may call an overridden method of `this`, or let other code do so.
bool showsRealClass(const Node& node, std::set<const Method*>& seen) {
    const bool isOwnMember =
        (node.kind == Kind::call || node.kind == Kind::field) && node[0].isSelf();
    if (node.isSelf()) {
        return true;
    }
    if (isOwnMember && node.kind == Kind::call) {
        const Method& method = *node.method;
        const bool dispatches = node[0].kind == Kind::this_ && !method.overriders.empty();
        if (!method.isStatic && (dispatches || method.isAbstract || method.owner->isLibrary())) {
            return true;
        }
        if (seen.insert(&method).second && showsRealClass(method.body, seen)) {
            return true;
        }
    }
    return std::any_of(node.children.begin() + (isOwnMember ? 1 : 0), node.children.end(),
                       [&](const Node& child) { return showsRealClass(child, seen); });
}

bool constructionShowsRealClass(const Class& type) {
    std::set<const Method*> seen;
    return std::any_of(type.members.begin(), type.members.end(), [&](const Member& member) {
        return member.field != nullptr ? showsRealClass(member.field->initialiser, seen)
                                       : member.method->role != Method::Role::method &&
                                             showsRealClass(member.method->body, seen);
    });
}

/// The first of the program's own classes that it descends from.
Class& rootOf(Class& type) {
    return type.base == nullptr || type.base->isLibrary() ? type : rootOf(*type.base);
}

void markTwoPhaseClasses(Program& program) {
    for (const Class* each : program.classes) {
        if (each->base != nullptr && !each->base->isLibrary() &&
            constructionShowsRealClass(*each->base)) {
            rootOf(*each->base).isTwoPhase = true;
        }
    }
    for (Class* each : program.classes) {
        each->isTwoPhase = rootOf(*each).isTwoPhase;
        if (each->isTwoPhase && each->isThrowable()) {
            program.refuse(*each, each->line,
                           "an exception's constructor cannot call overridden methods in C++");
        }
    }
}

/// A library base class takes its arguments in the first phase, and they are worked out again in
/// the second.
void requireRepeatableArguments(Program& program, const Class& type) {
    for (const Method* method : type.methods()) {
        if (!method->isConstructor()) {
            continue;
        }
        const Node& chain = method->body[0];
        const auto acts = [&](const Node& node) {
            return (node.method != nullptr && &node != &chain) || node.kind == Kind::assignment ||
                   node.kind == Kind::prefix || node.kind == Kind::postfix;
        };
        if (!chain.method->owner->isLibrary() && contains(chain, acts)) {
            program.refuse(
                type, chain.line,
                "these arguments would be worked out twice, as a constructor above calls "
                "an overridden method; pass them in as parameters");
        }
    }
}

void placeFieldInitialisers(Program& program, Class& type) {
    // A base's constructor may set a field through a virtual call, and Java then sets it again.
    const bool isSetEarly = type.isTwoPhase && &rootOf(type) != &type;
    std::vector<Node> statements = takeInitialisers(type, false, isSetEarly);
    std::vector<Method*> constructors = type.methods();
    std::erase_if(constructors, [&](const Method* each) {
        return !each->isConstructor() || each->body[0].method->owner == &type;
    });
    const auto hasLocals = [](const Node& node) {
        return node.variable && !node.variable->isField;
    };
    if (constructors.size() > 1 &&
        (statements.size() > 1 || (!statements.empty() && contains(statements[0], hasLocals)))) {
        Method& shared = program.newMethod(type, "initFields");
        shared.isPrivate = true;
        shared.body = makeBlock(std::exchange(statements, {makeCall(shared)}));
        type.members.push_back({.method = &shared});
    }
    for (Method* constructor : constructors) {
        std::vector<Node>& body = constructor->body.children;
        body.insert(body.begin() + 1, statements.begin(), statements.end());
    }
}

} // namespace

void initialiseObjects(Program& program) {
    markTwoPhaseClasses(program);
    for (Class* each : program.classes) {
        const std::vector<Method*> methods = rootOf(*each).methods();
        each->hasFirstPhaseArguments =
            each->isTwoPhase && std::any_of(methods.begin(), methods.end(), [](const Method* one) {
                return one->isConstructor() && one->body[0].method->owner->isLibrary() &&
                       !one->body[0].method->parameters.empty();
            });
        if (each->hasFirstPhaseArguments) {
            requireRepeatableArguments(program, *each);
        }
        placeFieldInitialisers(program, *each);
    }
}

} // namespace palmkvm::port
