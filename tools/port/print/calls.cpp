#include "port/library.hpp"
#include "port/print/code_printer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::port {
namespace {

bool anyMember(const Class& type, const std::function<bool(const Member&)>& test) {
    const std::vector<const Class*> lineage = type.lineage();
    return std::any_of(lineage.begin(), lineage.end(), [&](const Class* each) {
        return std::any_of(each->members.begin(), each->members.end(), test);
    });
}

/// Whether C++ has a choice to make by this argument's type.
bool choosesOverload(const Node& call, std::size_t index, const Class& current) {
    const Method& method = *call.method;
    const Class* seen = call.kind == Kind::call ? call[0].type.asClass() : nullptr;
    if (seen == nullptr) {
        seen =
            call.kind == Kind::call && current.isSubtypeOf(*method.owner) ? &current : method.owner;
    }
    return anyMember(*seen, [&](const Member& each) {
        const Method* const other = each.method;
        return other != nullptr && other->name == method.name &&
               (!method.isConstructor() || other->owner == method.owner) &&
               other->parameters.size() == method.parameters.size() &&
               other->parameters[index]->type != method.parameters[index]->type;
    });
}

/// A call of Vector's, say, that goes straight to a class derived from its Body.
bool callsBody(const Node& call) {
    return call[0].kind == Kind::super_ || call.method->isProtected;
}

/// Its statics are used through it, as they were in Java.
bool isGraphicsObject(const Node& object) {
    return object.type.is("com.sun.kjava.Graphics");
}

/// C++ reads bytes as Windows-1252 unless it is told otherwise.
bool usesDefaultEncoding(const Method& method) {
    const std::vector<Variable*>& parameters = method.parameters;
    return (isLibraryMethod(method, "String", "getBytes") && parameters.empty()) ||
           (isLibraryMethod(method, "String", "<init>") && !parameters.empty() &&
            parameters[0]->type == Type{Basic::byte, nullptr, 1} &&
            !parameters.back()->type.isString());
}

} // namespace

std::string CodePrinter::accessTo(const Node& object) {
    const bool isPointer = object.isSelf() || isRef(object.type) ||
                           (isException(object.type) && !isExceptionValue(object));
    return asObject(object) + (isPointer ? "->" : ".");
}

std::string CodePrinter::memberName(const Symbol& member, bool isAmbiguous) {
    const bool isHidden = scope_.locals.contains(member.cppName);
    if (scope_.current.isSubtypeOf(*member.owner) && !isAmbiguous &&
        !(isHidden && member.isStatic)) {
        return (isHidden ? "this->" : "") + member.cppName;
    }
    return (member.isStatic ? scope_.className(*member.owner) : scope_.baseName(*member.owner)) +
           "::" + member.cppName;
}

Code CodePrinter::after(const Node& ignored, std::string code) {
    const bool shows = contains(ignored, [](const Node& node) {
        return node.method != nullptr || node.kind == Kind::assignment ||
               node.kind == Kind::prefix || node.kind == Kind::postfix;
    });
    return {shows ? fmt::format("(static_cast<void>({}), {})", text(ignored), code)
                  : std::move(code)};
}

Code CodePrinter::field(const Node& use) {
    const Variable& variable = *use.variable;
    const Node& object = use[0];
    const auto hasNamesakeIn = [&](const Class& type) {
        return anyMember(type, [&](const Member& each) {
            return each.field != nullptr ? each.field->cppName == variable.cppName &&
                                               !variable.owner->isSubtypeOf(*each.field->owner)
                                         : each.method->cppName == variable.cppName;
        });
    };
    if (variable.isStatic && !isGraphicsObject(object)) {
        scope_.need(*variable.owner);
        const std::string name = memberName(variable, hasNamesakeIn(scope_.current));
        if (object.kind != Kind::initialisation) {
            return after(object, name);
        }
        return after(object.children.empty() ? Node() : object[0],
                     fmt::format("{}<{}>({})", scope_.api("initialised"),
                                 scope_.className(*variable.owner), name));
    }
    if (object.kind == Kind::super_ || (object.kind == Kind::this_ && object.implicit)) {
        return {memberName(variable, hasNamesakeIn(scope_.current))};
    }
    const bool isAmbiguous = hasNamesakeIn(*object.type.declared);
    return {accessTo(object) + (isAmbiguous ? scope_.baseName(*variable.owner) + "::" : "") +
            variable.cppName};
}

std::string CodePrinter::argument(const Node& call, std::size_t index) {
    const Method& method = *call.method;
    const Node& value = call[index + 1];
    const Type& wanted = method.parameters[index]->type;
    const Class& owner = *method.owner;
    const bool isList = isLibraryMethod(method, "List", method.name);
    if (takesAnyArray(method)) {
        return text(value);
    }
    if (!isValueClass(owner) && !isList) {
        const bool mustBeExact = !owner.isLibrary() && choosesOverload(call, index, scope_.current);
        return mustBeExact ? exactly(value, wanted) : converted(value, wanted);
    }
    if (wanted.isObject() && (hasBody(owner) || isList) && !callsBody(call)) {
        return anyObject(value);
    }
    if (!wanted.isArray() && isAmong(method.name, " append insert print println valueOf ")) {
        return printable(value);
    }
    if (method.name == "equals") {
        return value.type == call[0].type ? text(value) : asRef(value);
    }
    return converted(value, wanted);
}

std::string CodePrinter::arguments(const Node& call) {
    std::vector<std::string> list;
    for (std::size_t i = 0; i < call.method->parameters.size(); ++i) {
        list.push_back(argument(call, i));
    }
    if (usesDefaultEncoding(*call.method)) {
        list.emplace_back("\"ISO8859_1\"");
    }
    return listOf(list);
}

std::string CodePrinter::calleeOnObject(const Node& call) {
    const Method& method = *call.method;
    const Type owner = Type::of(*method.owner);
    const Node& object = call[0];
    if (object.kind == Kind::super_) {
        return scope_.baseName(*scope_.current.base) + "::" + method.cppName;
    }
    if (hasBody(*method.owner) && isRef(object.type) && !callsBody(call)) {
        // Through the handle, the call costs the device what Java's did.
        return exactly(object, owner) + '.' + method.cppName;
    }
    if (object.kind == Kind::this_ && object.implicit) {
        return memberName(method, false);
    }
    if (owner.isObject() && !isRef(object.type) &&
        !(isException(object.type) && method.name == "getClass")) {
        const bool locks = isAmong(method.name, " notify notifyAll wait ");
        return fmt::format("{}({})->{}", scope_.api(locks ? "monitorOf" : "toObject"),
                           anyObject(object), method.cppName);
    }
    return accessTo(object) + method.cppName;
}

Code CodePrinter::call(const Node& node) {
    const Method& method = *node.method;
    const auto isPlain = [&](const Node& array) { return !scope_.program.isCovariant(array.type); };
    if (isLibraryMethod(method, "System", "arraycopy") &&
        (node[1].type != node[3].type || !isPlain(node[1]))) {
        return {fmt::format("{}({})", scope_.api("copyElements"), arguments(node))};
    }
    if (isLibraryMethod(method, "Vector", "copyInto") &&
        (!node[1].type.element().isObject() || !isPlain(node[1]))) {
        return {fmt::format("{}({}, {})", scope_.api("copyInto"), text(node[0]), arguments(node))};
    }
    if (!method.isStatic || isGraphicsObject(node[0])) {
        return {fmt::format("{}({})", calleeOnObject(node), arguments(node))};
    }
    const bool isAmbiguous = anyMember(scope_.current, [&](const Member& each) {
        return each.method != nullptr && each.method->name == method.name &&
               !method.owner->isSubtypeOf(*each.method->owner);
    });
    return after(node[0], fmt::format("{}({})", memberName(method, isAmbiguous), arguments(node)));
}

Code CodePrinter::construction(const Node& node) {
    const Class& type = *node.method->owner;
    const std::string name = scope_.className(type);
    const std::vector<Variable*>& parameters = node.method->parameters;
    if (node.type.isString() && (parameters.empty() || parameters[0]->type.isString())) {
        return {fmt::format("{}({})", scope_.api("newString"), arguments(node))};
    }
    if (!isRef(Type::of(*node.method->owner))) {
        const std::string made = fmt::format("{}({})", name, arguments(node));
        return {node[0] ? fmt::format("({}, {})", text(node[0]), made) : made};
    }
    return {fmt::format("{}<{}>({})", scope_.api(node[0] || type.isTwoPhase ? "create" : "make"),
                        name, arguments(node))};
}

} // namespace palmkvm::port
