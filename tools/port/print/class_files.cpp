#include "port/print/class_files.hpp"

#include "port/library.hpp"
#include "port/print/class_printer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::port {
namespace {

void includeOwn(const std::set<const Class*, Scope::ByName>& classes, const Class& current,
                Writer& out) {
    for (const Class* each : classes) {
        if (!each->isLibrary() && each != &current) {
            out.line(fmt::format("#include \"{}.hpp\"", stemOf(*each)));
        }
    }
    out.blank();
}

bool usesAllOfCldc(const Scope& scope) {
    return std::any_of(scope.mentioned.begin(), scope.mentioned.end(), [](const Class* each) {
        return each->isLibrary() && needsCldcHeader(*each);
    });
}

std::string headerOf(const Program& program, const Class& type, const Usage& usage) {
    Scope scope(program, type);
    const std::string definition = classDefinition(scope, usage);
    const std::string ownSpace = namespaceOf(type);
    std::map<std::string, std::string> declarations;
    for (const Class* each : scope.mentioned) {
        if (!each->isLibrary() && each != &type && !scope.needed.contains(each)) {
            declarations[namespaceOf(*each)] += fmt::format("class {};\n", each->cppName);
        }
    }

    Writer out;
    out.comments(type.opening);
    out.blank();
    out.line("#pragma once\n");
    includeOwn(scope.needed, type, out);
    if (usesAllOfCldc(scope)) {
        out.line("#include <kvm/cldc.hpp>");
    }
    out.line("#include <kvm/translated.hpp>\n");
    for (const auto& [space, lines] : declarations) {
        if (space != ownSpace) {
            out.line(fmt::format("namespace {} {{\n{}}}\n", space, lines));
        }
    }
    out.line(fmt::format("namespace {} {{\n\nusing namespace kvm;\n", ownSpace));
    if (declarations.contains(ownSpace)) {
        out.line(declarations[ownSpace]);
    }
    out.line(definition);
    out.line("} // namespace " + ownSpace);
    out.comments(type.ending);
    return out.text();
}

std::string entryPoint(const Class& type, const Method& main) {
    const std::string name = namespaceOf(type) + "::" + type.cppName;
    return fmt::format("\nvoid kvm_main() {{\n{}    {}::{}(kvm::programArguments());\n}}",
                       type.staticInitialiser != nullptr ? "    " + name + "::initClass();\n" : "",
                       name, main.cppName);
}

/// Empty where it would hold nothing.
std::string sourceOf(const Program& program, const Class& type, const Usage& usage) {
    Scope scope(program, type);
    const std::string definitions = memberDefinitions(scope, usage);
    if (definitions.empty()) {
        return "";
    }
    Writer out;
    out.line(fmt::format("#include \"{}.hpp\"\n", stemOf(type)));
    includeOwn(scope.mentioned, type, out);
    if (usesAllOfCldc(scope)) {
        out.line("#include <kvm/cldc.hpp>\n");
    }
    out.line(fmt::format("namespace {0} {{\n\n{1}\n}} // namespace {0}", namespaceOf(type),
                         definitions));
    if (program.main->owner == &type) {
        out.line(entryPoint(type, *program.main));
    }
    return out.text();
}

} // namespace

Usage::Usage(const Program& program) {
    program.forEachNode([&](Class& user, Node& node) {
        const Symbol* const used =
            node.method != nullptr ? static_cast<const Symbol*>(node.method) : node.variable;
        if (used != nullptr && used->owner != &user) {
            usedOutside.insert(used);
            if (used->isProtected && used->owner->isLibrary() && !user.isSubtypeOf(*used->owner)) {
                opened.insert(used);
            }
        }
        namesClasses =
            namesClasses || node.type.is("java.lang.Class") ||
            (node.method != nullptr && isLibraryMethod(*node.method, "HelpDisplay", "<init>"));
    });
    for (const Class* type : program.classes) {
        std::set<const Class*> seen;
        for (const Class* each : type->lineage()) {
            if (!seen.insert(each).second) {
                sharedBases.insert(each);
            }
        }
    }
}

std::string parameterList(Scope& scope, const Method& method) {
    std::vector<std::string> list;
    list.reserve(method.parameters.size());
    for (const Variable* each : method.parameters) {
        list.push_back(scope.typeName(each->type) + ' ' + each->cppName);
    }
    return listOf(list);
}

bool isPrinted(const Method& method) {
    return !method.isConstructor() || !method.isSynthetic || method.owner->isTwoPhase ||
           !method.parameters.empty() || method.body.children.size() > 1;
}

std::vector<std::string> commentsOf(const Method& method, bool forDeclaration) {
    std::vector<std::string> chosen;
    for (const std::string& each : method.comments.above) {
        const bool documents = each.starts_with("/**") && !each.starts_with("/***");
        if (!method.body || (each.empty() ? !forDeclaration : documents == forDeclaration)) {
            chosen.push_back(each);
        }
    }
    return hasWords(chosen) ? chosen : std::vector<std::string>();
}

std::vector<Variable*> referenceFields(const Class& type) {
    std::vector<Variable*> fields = type.isThrowable() ? std::vector<Variable*>() : type.fields();
    std::erase_if(fields, [](const Variable* each) {
        const Class* const held = each->type.declared;
        return each->isStatic || held == nullptr || (isValueClass(*held) && !hasBody(*held));
    });
    return fields;
}

std::map<std::string, std::string> printClasses(const Program& program) {
    const Usage usage(program);
    std::map<std::string, std::string> files;
    for (const Class* each : program.classes) {
        files[stemOf(*each) + ".hpp"] = headerOf(program, *each, usage);
        if (std::string source = sourceOf(program, *each, usage); !source.empty()) {
            files[stemOf(*each) + ".cpp"] = std::move(source);
        }
    }
    return files;
}

} // namespace palmkvm::port
