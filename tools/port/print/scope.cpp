#include "port/print/scope.hpp"

#include "port/library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace palmkvm::port {
namespace {

std::vector<std::string> pathOf(const Class& type) {
    return type.namespaces.empty() ? std::vector<std::string>{"game"} : type.namespaces;
}

/// Whether a class, or a deeper namespace, has the name of a namespace at this depth.
bool mayBeHidden(const Program& program, const std::string& space, std::ptrdiff_t depth) {
    return std::any_of(program.classes.begin(), program.classes.end(), [&](const Class* each) {
        const std::vector<std::string>& path = each->namespaces;
        return each->cppName == space ||
               (std::ssize(path) > depth &&
                std::find(path.begin() + depth + 1, path.end(), space) != path.end());
    });
}

} // namespace

std::string namespaceOf(const Class& type) {
    return fmt::format("{}", fmt::join(pathOf(type), "::"));
}

std::string stemOf(const Class& type) {
    return fmt::format("{}{}{}", fmt::join(type.namespaces, "/"),
                       type.namespaces.empty() ? "" : "/", type.cppName);
}

bool isException(const Type& type) {
    return type.asClass() != nullptr && type.declared->isThrowable();
}

bool isRef(const Type& type) {
    return type.asClass() != nullptr && !isValueClass(*type.declared) && !isException(type);
}

Scope::Scope(const Program& whole, const Class& type) : program(whole), current(type) {
    for (const Class* each : type.lineage()) {
        for (const Member& member : each->members) {
            members_.insert(member.field != nullptr ? member.field->cppName
                                                    : member.method->cppName);
        }
    }
}

std::string Scope::api(const std::string& name) const {
    const std::string first = name.substr(0, name.find(':'));
    const bool isHidden =
        program.ownNames.contains(first) || members_.contains(first) || locals.contains(first);
    return isHidden ? "kvm::" + name : name;
}

void Scope::mention(const Class& type) {
    mentioned.insert(&type);
}

void Scope::need(const Class& type) {
    mention(type);
    needed.insert(&type);
}

std::string Scope::className(const Class& type) {
    mention(type);
    if (type.isLibrary()) {
        return api(type.cppName);
    }
    const std::string space = namespaceOf(type);
    // Within a class, its bases' names come before those of its namespace.
    const std::vector<const Class*> bases = current.lineage();
    const bool isHidden =
        &type != &current && std::any_of(bases.begin(), bases.end(), [&](const Class* each) {
            return each != &type && each->cppName == type.cppName;
        });
    if (space == namespaceOf(current) && !isHidden) {
        return type.cppName;
    }
    // The namespaces that both classes are in go unsaid, unless a nearer name is in the way.
    const std::vector<std::string> path = pathOf(type), here = pathOf(current);
    const auto unshared = std::mismatch(path.begin(), path.end() - 1, here.begin(), here.end());
    for (const auto first : {unshared.first, path.begin()}) {
        if (!mayBeHidden(program, *first, first - path.begin())) {
            return fmt::format("{}::{}", fmt::join(first, path.end(), "::"), type.cppName);
        }
    }
    return fmt::format("::{}::{}", space, type.cppName);
}

std::string Scope::baseName(const Class& type) {
    need(type);
    return className(type) + (hasBody(type) ? "::Body" : "");
}

std::string Scope::typeName(const Type& type) {
    if (type.element().isObject() && program.isCovariant(type)) {
        return api("ObjectArray");
    }
    if (type.isArray()) {
        return fmt::format("{}<{}>", api(program.isCovariant(type) ? "CovariantArray" : "Array"),
                           typeName(type.element()));
    }
    switch (type.basic) {
    case Basic::void_:
        return "void";
    case Basic::null:
        return "std::nullptr_t";
    case Basic::boolean:
        return "bool";
    case Basic::byte:
        return "byte";
    case Basic::char_:
        return "char16_t";
    case Basic::short_:
        return "short";
    case Basic::int_:
        return "int";
    case Basic::long_:
        return "int64_t";
    case Basic::exceptionPointer:
        return "std::exception_ptr";
    case Basic::object:
        break;
    }
    const std::string name = className(*type.declared);
    return isValueClass(*type.declared)
               ? name
               : fmt::format("{}<{}>", api(isException(type) ? "ExceptionRef" : "Ref"), name);
}

} // namespace palmkvm::port
