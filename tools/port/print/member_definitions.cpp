#include "port/library.hpp"
#include "port/print/class_printer.hpp"
#include "port/print/literals.hpp"

#include <fmt/format.h>

namespace palmkvm::port {
namespace {

class MemberPrinter {
public:
    explicit MemberPrinter(Scope& scope) : scope_(scope), type_(scope.current), code_(scope) {}

    std::string print(bool namesClasses) {
        for (const Member& member : type_.members) {
            code_.enter(member.method);
            if (member.field != nullptr && member.field->isDefinedInSource()) {
                field(*member.field);
            } else if (member.field == nullptr && member.method->body &&
                       isPrinted(*member.method)) {
                method(*member.method);
            }
        }
        referenceVisitor();
        if (namesClasses || type_.isThrowable()) {
            const bool needsCreate = type_.isTwoPhase || type_.staticInitialiser != nullptr;
            out_.blank();
            out_.line(fmt::format("{}({}, {});",
                                  type_.isInterface ? "KVM_INTERFACE_NAMED"
                                  : needsCreate     ? "KVM_CLASS_CREATED"
                                                    : "KVM_CLASS_NAMED",
                                  type_.cppName, quotedText(type_.javaName)));
        }
        return out_.text();
    }

private:
    void field(const Variable& variable) {
        out_.blank();
        out_.statement(fmt::format("{} {}::{};", scope_.typeName(variable.type), type_.cppName,
                                   code_.declarator(variable, variable.initialiser, false)),
                       "", hasRows(variable.initialiser));
    }

    void method(const Method& method) {
        out_.blank();
        out_.comments(commentsOf(method, false));
        method.isConstructor() ? constructor(method) : open(method);
        if (&method == type_.staticInitialiser) {
            scope_.locals.insert("begun");
            out_.line("static bool begun = false;");
            out_.open("if (std::exchange(begun, true)) {");
            out_.line("return;");
            out_.close();
        }
        code_.statements(method.body, out_, method.isConstructor() ? 1 : 0);
        out_.close("}", method.comments.after);
    }

    void open(const Method& method) {
        out_.open(fmt::format("{} {}::{}({}) {{", scope_.typeName(method.result), type_.cppName,
                              method.cppName, parameterList(scope_, method)));
    }

    std::string constructorHead(const Method& method, bool binds) {
        const Node& chain = method.body[0];
        std::vector<std::string> list;
        if (!chain.method->parameters.empty() || chain.method->owner == &type_) {
            const bool isOrdered = chain.text == "{";
            list.push_back(scope_.baseName(*chain.method->owner) + (isOrdered ? '{' : '(') +
                           code_.arguments(chain) + (isOrdered ? '}' : ')'));
        }
        for (std::size_t i = 0; i < method.bindings.size() && binds; ++i) {
            list.push_back(fmt::format("{}({})", method.bindings[i].field->cppName,
                                       method.bindings[i].parameter->cppName));
        }
        return fmt::format("{0}::{0}({1}){2}{3} {{", type_.cppName, parameterList(scope_, method),
                           list.empty() ? "" : " : ", listOf(list));
    }

    /// Up to the end of its this(...) or super(...).
    void constructor(const Method& method) {
        const Node& chain = method.body[0];
        if (!type_.isTwoPhase) {
            out_.open(constructorHead(method, true));
            out_.comments(chain.comments.above);
            return out_.comment(chain.comments.after);
        }
        if (type_.hasFirstPhaseArguments) {
            out_.line(constructorHead(method, false) + '}');
            out_.blank();
        }
        open(method);
        for (const Method::Binding& each : method.bindings) {
            out_.line(fmt::format("this->{} = {};", each.field->cppName, each.parameter->cppName));
        }
        out_.comments(chain.comments.above);
        const Class& next = *chain.method->owner;
        if (chain[0]) {
            code_.statements(chain[0][0], out_);
        } else if (!next.isLibrary()) {
            out_.line(fmt::format(
                "{}construct({});",
                &next == &type_ ? "" : scope_.className(next) + "::", code_.arguments(chain)));
        }
        out_.comment(chain.comments.after);
    }

    void referenceVisitor() {
        scope_.locals = {"visit"};
        std::vector<std::string> names;
        for (Variable* each : referenceFields(type_)) {
            scope_.mention(*each->type.declared);
            names.push_back(code_.field(makeUse(*each)).text);
        }
        if (names.empty()) {
            return;
        }
        out_.blank();
        out_.open(fmt::format("void {}::visitReferences({}& visit) {{", type_.cppName,
                              scope_.api("ReferenceVisitor")));
        if (!Type::of(*type_.base).isObject()) {
            out_.line(scope_.baseName(*type_.base) + "::visitReferences(visit);");
        }
        out_.line(fmt::format("visit({});", listOf(names)));
        out_.close();
    }

    Scope& scope_;
    const Class& type_;
    CodePrinter code_;
    Writer out_;
};

} // namespace

std::string memberDefinitions(Scope& scope, const Usage& usage) {
    return MemberPrinter(scope).print(usage.namesClasses);
}

} // namespace palmkvm::port
