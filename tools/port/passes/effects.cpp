#include "port/passes/effects.hpp"

#include "port/library.hpp"

#include <algorithm>

namespace palmkvm::port {
namespace {

// The first bits stand for the state of the library, of its Randoms, and of the arrays of each
// kind.
constexpr std::size_t libraryBit = 0, randomBit = 1, firstArrayBit = 2, firstFieldBit = 16;

constexpr unsigned throwsNull = 1, throwsIndex = 2, throwsDivision = 4, throwsCast = 8,
                   throwsAnything = ~0U;

std::size_t arrayBit(const Type& element) {
    const Basic kind = element.isReference() ? Basic::object : element.basic;
    return firstArrayBit + static_cast<std::size_t>(kind);
}

std::size_t fieldBit(const Variable& field) {
    return firstFieldBit +
           static_cast<std::size_t>(field.number) % (SharedBits().size() - firstFieldBit);
}

/// All but the fields that are set only as their own object or class is initialised, which no call
/// from other code can do.
SharedBits changeableBy(const Program& program) {
    SharedBits changeable((1U << firstFieldBit) - 1);
    for (Method* method : program.code()) {
        const bool initialises =
            method->isConstructor() || (method->isSynthetic && method->overridden.empty());
        walk(method->body, [&](Node& node) {
            const bool writes = node.kind == Kind::assignment || node.kind == Kind::prefix ||
                                node.kind == Kind::postfix;
            if (writes && node[0].kind == Kind::field) {
                const Variable& field = *node[0].variable;
                const bool isOwn = field.isStatic ? method == field.owner->staticInitialiser
                                                  : initialises && node[0][0].isSelf();
                changeable[fieldBit(field)] = changeable[fieldBit(field)] || !isOwn;
            }
        });
    }
    return changeable;
}

bool mayBeNull(const Node& object) {
    const bool isMade = object.isSelf() || object.kind == Kind::new_ || object.constant;
    const bool isOuter = object.variable != nullptr && object.variable->name == "outer" &&
                         object.variable->isSynthetic;
    return object && object.kind != Kind::initialisation && !isMade && !isOuter;
}

/// Reading, or with `writes` changing, a variable or element; without its operands.
void addAccess(Effects& effects, const Node& place, bool writes) {
    auto& shared = writes ? effects.writes : effects.reads;
    if (place.kind == Kind::element) {
        shared.set(arrayBit(place.type));
        effects.throws |= throwsNull | throwsIndex;
        return;
    }
    const Variable& variable = *place.variable;
    if (!variable.isField) {
        auto& locals = writes ? effects.localWrites : effects.localReads;
        locals.set(static_cast<std::size_t>(variable.number) % locals.size());
        return;
    }
    shared.set(variable.owner->isLibrary() && !variable.isStatic ? libraryBit : fieldBit(variable));
    effects.throws |= !variable.isStatic && mayBeNull(place[0]) ? throwsNull : 0;
}

bool onlyComputes(const Method& method) {
    const std::string& owner = method.owner->name;
    return isAmong(owner, " Boolean Byte Character Integer Long Math Object Short String ") ||
           (owner == "Graphics" &&
            isAmong(method.name, " borderType getGraphics getHeight getWidth ")) ||
           (method.isConstructor() &&
            (method.owner->isThrowable() ||
             isAmong(owner, " Bitmap Hashtable Stack StringBuffer Vector ")));
}

bool onlyLooks(const Method& method) {
    const std::string& name = method.name;
    return name.starts_with("get") || name.starts_with("is") || name.starts_with("has") ||
           isAmong(name, " buttonAt capacity charAt contains containsKey elementAt empty"
                         " firstElement indexOf lastElement lastIndexOf length peek size toString"
                         " valueAt ");
}

/// It waits while other threads run, or calls code of the program's that cannot be known.
bool runsOtherCode(const Method& method) {
    return isAmong(method.name, " dismissDialog forName handleKeyDown handlePenDown handlePenMove"
                                " join newInstance pressed sleep wait yield ");
}

bool isOneKind(unsigned throws) {
    return (throws & (throws - 1)) == 0 || throws == (throwsNull | throwsIndex);
}

} // namespace

std::vector<Method*> targetsOf(const Node& node) {
    if (node.kind == Kind::initialisation) {
        return {node.operandType.declared->staticInitialiser};
    }
    if (node.method == nullptr) {
        return {};
    }
    std::vector<Method*> targets{node.method};
    if (node.kind == Kind::call && node[0].kind != Kind::super_) {
        // An overrider in a class that the object cannot be of is out of reach.
        const Class* const declared = node[0].type.asClass();
        for (Method* each : node.method->overriders) {
            if (declared != nullptr &&
                (declared->isInterface || each->owner->isSubtypeOf(*declared))) {
                targets.push_back(each);
            }
        }
    }
    return targets;
}

void addCallees(const Node& root, std::set<const Method*>& methods) {
    for (const Method* target : targetsOf(root)) {
        if (methods.insert(target).second) {
            addCallees(target->body, methods);
        }
    }
    for (const Node& child : root.children) {
        addCallees(child, methods);
    }
}

bool needsCheckedDivision(const Node& node) {
    const bool divides = (node.kind == Kind::binary || node.kind == Kind::assignment) &&
                         (node.text == "/" || node.text == "%");
    return divides && (!node[1].isTrue() || node[1].constant.value_or(Constant()).number == -1);
}

Effects& Effects::operator|=(const Effects& other) {
    reads |= other.reads;
    writes |= other.writes;
    localReads |= other.localReads;
    localWrites |= other.localWrites;
    throws |= other.throws;
    return *this;
}

bool conflict(const Effects& a, const Effects& b, Handling handling) {
    const auto disturbs = [&](const Effects& one, const Effects& other) {
        return (one.writes & (other.reads | other.writes)).any() ||
               (one.localWrites & (other.localReads | other.localWrites)).any() ||
               (handling != Handling::none && one.throws != 0 && other.changesAnything());
    };
    return disturbs(a, b) || disturbs(b, a) ||
           (handling == Handling::told && a.throws != 0 && b.throws != 0 &&
            (a.throws != b.throws || !isOneKind(a.throws)));
}

EffectAnalysis::EffectAnalysis(const Program& program) : changeable_(changeableBy(program)) {
    const std::vector<Method*> code = program.code();
    for (bool grew = true; grew;) {
        grew = false;
        for (const Method* method : code) {
            Effects effects = of(method->body);
            effects.writes &= changeable_;
            effects.localReads.reset();
            effects.localWrites.reset();
            grew = std::exchange(methods_[method], effects) != effects || grew;
            if (!method->overridden.empty() &&
                isAmong(method->name, " equals hashCode toString ")) {
                objectMethods_ |= effects;
            }
        }
    }
    program.forEachNode([&](Class& /*owner*/, Node& node) {
        const Handling handling = handlingWithin(node);
        if (handling != Handling::none) {
            addCallees(node[0], handling == Handling::told ? told_ : caught_);
        }
    });
}

Handling EffectAnalysis::handlingAround(const Method& method) const {
    return told_.contains(&method)     ? Handling::told
           : caught_.contains(&method) ? Handling::caught
                                       : Handling::none;
}

Handling EffectAnalysis::handlingWithin(const Node& statement) {
    if (statement.kind != Kind::try_) {
        return statement.kind == Kind::finally_ ? Handling::caught : Handling::none;
    }
    Handling most = Handling::none;
    for (std::size_t i = 1; i < statement.children.size(); ++i) {
        const Node& clause = statement[i];
        const Class& type = *clause.variable->type.declared;
        if (type.isLibrary() && isAmong(type.name, " Exception RuntimeException Throwable ")) {
            const bool looks = contains(
                clause[0], [&](const Node& node) { return node.variable == clause.variable; });
            most = std::max(most, looks ? Handling::told : Handling::caught);
        } else if (!type.isLibrary() || type.isSubtypeOf("java.lang.RuntimeException")) {
            most = Handling::told;
        }
    }
    return most;
}

Effects EffectAnalysis::ofMethod(const Method& method) const {
    const auto known = methods_.find(&method);
    return known == methods_.end() ? Effects() : known->second;
}

Effects EffectAnalysis::ofLibraryCall(const Node& call) const {
    const Method& method = *call.method;
    Effects effects;
    const std::size_t state = method.owner->name == "Random" ? randomBit : libraryBit;
    if (runsOtherCode(method)) {
        effects.writes = changeable_;
    } else if (!onlyComputes(method)) {
        (onlyLooks(method) ? effects.reads : effects.writes).set(state);
    } else if (method.name == "hashCode" && method.owner->name == "Object") {
        effects.writes.set(libraryBit); // identity hashes are given out in order
    }
    if (method.name == "toString") {
        effects |= objectMethods_;
    }
    for (std::size_t i = 1; i < call.children.size(); ++i) {
        const Type& type = call[i].type;
        if (type.isArray()) {
            const bool fills = method.name.starts_with("read") || method.name == "getChars" ||
                               takesAnyArray(method);
            (fills ? effects.writes : effects.reads).set(arrayBit(type.element()));
        } else if (type.isReference() && !type.isString() && !type.is(Basic::null)) {
            effects.reads.set(libraryBit);
            effects |= method.parameters[i - 1]->type.isObject() ? objectMethods_ : Effects();
        }
    }
    const bool isSafe = method.parameters.empty() ||
                        isAmong(method.owner->name, " Character Graphics Math PrintStream ") ||
                        (method.isConstructor() && onlyComputes(method));
    effects.throws |= isSafe ? 0 : throwsAnything;
    return effects;
}

Effects EffectAnalysis::of(const Node& node) const {
    Effects effects;
    if (node.constant) {
        return effects;
    }
    for (const Node& child : node.children) {
        effects |= of(child);
    }
    for (const Method* target : targetsOf(node)) {
        effects |= target->owner->isLibrary() ? ofLibraryCall(node) : ofMethod(*target);
    }
    effects.throws |= needsCheckedDivision(node) ? throwsDivision : 0;
    switch (node.kind) {
    case Kind::local:
    case Kind::field:
    case Kind::element:
        addAccess(effects, node, false);
        break;
    case Kind::assignment:
    case Kind::prefix:
    case Kind::postfix:
        addAccess(effects, node[0], true);
        break;
    case Kind::length:
    case Kind::call:
        effects.throws |= mayBeNull(node[0]) && (node.method == nullptr || !node.method->isStatic)
                              ? throwsNull
                              : 0;
        break;
    case Kind::newArray:
        effects.throws |= node[0].constant && node.children.size() == 1 ? 0 : throwsAnything;
        break;
    case Kind::cast:
        effects.throws |= node.type.isReference() ? throwsCast : 0;
        break;
    case Kind::asText:
        effects |= objectMethods_;
        effects.reads.set(libraryBit);
        break;
    case Kind::throw_:
        effects.throws = throwsAnything;
        effects.writes.set(libraryBit); // so that it keeps its place among calls, caught or not
        break;
    default:
        break;
    }
    return effects;
}

} // namespace palmkvm::port
