#include "port/passes/passes.hpp"

#include <algorithm>

namespace palmkvm::port {
namespace {

bool sameSignature(const Method& a, const Method& b) {
    return a.name == b.name &&
           std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(),
                      b.parameters.end(),
                      [](const Variable* x, const Variable* y) { return x->type == y->type; });
}

Method* withSignatureOf(const Method& wanted, const std::vector<Method*>& methods) {
    const auto found = std::find_if(methods.begin(), methods.end(), [&](const Method* each) {
        return sameSignature(*each, wanted);
    });
    return found == methods.end() ? nullptr : *found;
}

/// What a subclass inherits: for each signature, the nearest declaration.
std::vector<Method*> inheritedFrom(const Class& type) {
    std::vector<Method*> visible;
    for (const Class* each : type.lineage()) {
        for (Method* method : each->methods()) {
            if (method->role == Method::Role::method && !method->isPrivate &&
                withSignatureOf(*method, visible) == nullptr) {
                visible.push_back(method);
            }
        }
    }
    return visible;
}

/// In Java a base class's method implements an interface's. In C++ the two are unrelated, until a
/// class that inherits both overrides them.
void addBridge(Program& program, Class& owner, Method& inherited) {
    Method& bridge = program.newMethod(owner, inherited.name);
    bridge.result = inherited.result;
    bridge.isAbstract = inherited.isAbstract;
    Node call =
        makeNode(Kind::call, inherited.result, makeNode(Kind::super_, Type::of(*inherited.owner)));
    call.method = &inherited;
    for (const Variable* each : inherited.parameters) {
        bridge.parameters.push_back(&program.newVariable(owner, each->name, each->type));
        call.children.push_back(makeUse(*bridge.parameters.back()));
    }
    const Kind use = inherited.result.is(Basic::void_) ? Kind::evaluation : Kind::return_;
    bridge.body = bridge.isAbstract ? Node() : makeBlock({makeStatement(use, std::move(call))});
    owner.members.push_back({.method = &bridge});
}

void addBridges(Program& program, Class& type) {
    std::vector<Method*> earlier;
    for (const Class* supertype : type.directSupertypes()) {
        for (Method* method : inheritedFrom(*supertype)) {
            Method* const first = withSignatureOf(*method, earlier);
            if (first == nullptr) {
                earlier.push_back(method);
            } else if (first != method && withSignatureOf(*method, type.methods()) == nullptr) {
                addBridge(program, type, *first);
            }
        }
    }
}

void addUsings(Class& type) {
    const std::vector<Method*> own = type.methods();
    std::vector<Class::Using> candidates;
    for (Class* supertype : type.directSupertypes()) {
        for (Method* method : inheritedFrom(*supertype)) {
            candidates.push_back({supertype, method});
        }
    }
    std::set<std::pair<const Class*, std::string>> added;
    for (const Class::Using& candidate : candidates) {
        const std::string& name = candidate.method->name;
        const bool hidden = std::any_of(own.begin(), own.end(),
                                        [&](const Method* each) { return each->name == name; });
        const bool ambiguous =
            std::any_of(candidates.begin(), candidates.end(), [&](const Class::Using& other) {
                return other.base != candidate.base && other.method->name == name &&
                       other.method->owner != candidate.method->owner;
            });
        if ((hidden || ambiguous) && withSignatureOf(*candidate.method, own) == nullptr &&
            added.emplace(candidate.base, name).second) {
            type.usings.push_back(candidate);
        }
    }
}

void linkOverriders(Class& type) {
    for (Method* method : type.methods()) {
        if (method->role != Method::Role::method || method->isStatic || method->isPrivate) {
            continue;
        }
        std::vector<Method*>& overridden = method->overridden;
        for (const Class* ancestor : type.lineage()) {
            Method* const same = withSignatureOf(*method, ancestor->methods());
            if (same != nullptr && same != method && !same->isPrivate &&
                std::find(overridden.begin(), overridden.end(), same) == overridden.end()) {
                overridden.push_back(same);
                same->overriders.push_back(method);
            }
        }
    }
}

/// Java lets a class name an interface that it has already. C++ would give it two.
void dropRepeatedInterfaces(Class& type) {
    const std::vector<Class*> supertypes = type.directSupertypes();
    std::erase_if(type.interfaces, [&](const Class* each) {
        return std::any_of(supertypes.begin(), supertypes.end(), [&](const Class* other) {
            return other != each && other->isSubtypeOf(*each);
        });
    });
}

} // namespace

void resolveOverrides(Program& program) {
    std::vector<Class*> basesFirst = program.classes;
    std::stable_sort(basesFirst.begin(), basesFirst.end(), [](const Class* a, const Class* b) {
        return a->lineage().size() < b->lineage().size();
    });
    for (Class* each : basesFirst) {
        dropRepeatedInterfaces(*each);
        addBridges(program, *each);
        addUsings(*each);
        linkOverriders(*each);
    }
}

} // namespace palmkvm::port
