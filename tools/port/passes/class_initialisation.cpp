// Java initialises a class when it is first used, and C++ before the program starts. So what could
// tell the difference goes into `initClass`, which each possible first use calls.

#include "port/passes/initialisers.hpp"
#include "port/passes/passes.hpp"

namespace palmkvm::port {
namespace {

Node initialisationOf(Class& type) {
    return {.kind = Kind::initialisation, .operandType = Type::of(type)};
}

void addInitialiser(Program& program, Class& type, std::set<const Class*>& done) {
    if (type.isLibrary() || !done.insert(&type).second) {
        return;
    }
    std::vector<Node> statements = takeInitialisers(type, true, false);
    // Two inherited ones would be ambiguous.
    bool inheritsAnother = false;
    for (Class* each : type.interfaces) {
        addInitialiser(program, *each, done);
        for (const Class* further : each->lineage()) {
            inheritsAnother = inheritsAnother || further->staticInitialiser != nullptr;
        }
    }
    if (type.base != nullptr) {
        addInitialiser(program, *type.base, done);
        if (Method* const inherited = type.base->staticInitialiser) {
            type.staticInitialiser = inherited;
            if (!statements.empty() || inheritsAnother) {
                statements.insert(statements.begin(),
                                  makeStatement(Kind::evaluation, initialisationOf(*type.base)));
            }
        }
    }
    if (!statements.empty()) {
        Method& method = program.newMethod(type, "initClass");
        method.isStatic = true;
        method.body = makeBlock(std::move(statements));
        type.staticInitialiser = &method;
        type.members.push_back({.method = &method});
    }
}

/// Whether a class's code can run only once another class's initialisation has begun.
bool implies(const Class& running, const Class& other) {
    for (const Class* each = &running; each != nullptr; each = each->base) {
        if (each->staticInitialiser == other.staticInitialiser) {
            return true;
        }
    }
    return running.hasOuter && implies(*running.owner, other);
}

} // namespace

void initialiseClasses(Program& program) {
    std::set<const Class*> done;
    for (Class* each : program.classes) {
        addInitialiser(program, *each, done);
    }
    const auto mayBeFirstUse = [&](const Class& user, const Class& used) {
        return used.staticInitialiser != nullptr && !implies(user, used) &&
               !implies(*program.main->owner, used);
    };
    std::set<Method*> entries;
    program.forEachNode([&](Class& user, Node& node) {
        if (node.kind == Kind::call && node.method->isStatic &&
            mayBeFirstUse(user, *node.method->owner)) {
            entries.insert(node.method);
        } else if (node.kind == Kind::new_ && mayBeFirstUse(user, *node.method->owner)) {
            node[0] = initialisationOf(*node.method->owner);
        } else if (node.kind == Kind::field && node.variable->isStatic &&
                   !node.variable->constant && mayBeFirstUse(user, *node.variable->owner)) {
            Node initialisation = initialisationOf(*node.variable->owner);
            if (node[0]) {
                initialisation.children.push_back(std::move(node[0]));
            }
            node[0] = std::move(initialisation);
        }
    });
    for (Method* method : entries) {
        prepend(method->body, makeStatement(Kind::evaluation, initialisationOf(*method->owner)));
    }
}

} // namespace palmkvm::port
