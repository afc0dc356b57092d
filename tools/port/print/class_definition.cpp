#include "port/library.hpp"
#include "port/print/class_printer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::port {
namespace {

bool isObjectClass(const Class* type) {
    return type == nullptr || type->javaName == "java.lang.Object";
}

/// Counts what the class inherits.
bool hasOwnDispatch(const Class& type) {
    const std::vector<Method*> methods = type.methods();
    return std::any_of(methods.begin(), methods.end(),
                       [](const Method* each) { return overridesDispatch(*each); }) ||
           (type.base != nullptr && hasOwnDispatch(*type.base));
}

class DefinitionPrinter {
public:
    DefinitionPrinter(Scope& scope, const Usage& usage)
        : scope_(scope), usage_(usage), type_(scope.current), code_(scope) {}

    std::string print() {
        out_.comments(type_.comments.above);
        out_.open(fmt::format("class {} : {} {{", type_.cppName, listOf(bases())));
        usings();
        std::vector<const Method*> privateMethods;
        for (std::size_t i = 0; i < type_.members.size(); ++i) {
            const Member& member = type_.members[i];
            if (member.field != nullptr) {
                fields(i);
            } else if (staysPrivate(*member.method)) {
                privateMethods.push_back(member.method); // so that the labels need not alternate
            } else {
                method(*member.method);
            }
        }
        out_.comments(type_.comments.closing);
        if (!referenceFields(type_).empty()) {
            begin(false, {""});
            out_.line(fmt::format("void visitReferences({}& visit) override;",
                                  scope_.api("ReferenceVisitor")));
        }
        for (const Method* each : privateMethods) {
            method(*each);
        }
        out_.close("};", type_.comments.after);
        return out_.text();
    }

private:
    std::vector<std::string> bases() {
        std::vector<std::string> list;
        if (!isObjectClass(type_.base)) {
            list.push_back("public " + scope_.baseName(*type_.base));
        }
        for (const Class* each : type_.interfaces) {
            list.push_back((usage_.sharedBases.contains(each) ? "public virtual " : "public ") +
                           scope_.baseName(*each));
        }
        if (hasOwnDispatch(type_) && !hasOwnDispatch(*type_.base)) {
            list.push_back("public " + scope_.api("OverridesDispatch"));
        }
        if (list.empty()) {
            const std::vector<Class*>& all = scope_.program.classes;
            const bool isShared =
                type_.isInterface || std::any_of(all.begin(), all.end(), [&](const Class* each) {
                    return each->isSubtypeOf(type_) && !each->interfaces.empty();
                });
            list.push_back((isShared ? "public virtual " : "public ") + scope_.api("Object"));
        }
        return list;
    }

    void usings() {
        std::set<std::string> names;
        for (const Class::Using& each : type_.usings) {
            if (!type_.isThrowable() || !isObjectClass(each.method->owner)) {
                names.insert(scope_.baseName(*each.base) + "::" + each.method->cppName);
            }
        }
        for (const Symbol* each : usage_.opened) {
            if (type_.base != nullptr && type_.base->isLibrary() &&
                type_.isSubtypeOf(*each->owner)) {
                names.insert(scope_.baseName(*type_.base) + "::" + each->cppName);
            }
        }
        for (const std::string& name : names) {
            begin(false, {});
            out_.line(fmt::format("using {};", name));
        }
    }

    /// Java's package and protected members are open to its neighbours, so they are public here.
    bool staysPrivate(const Symbol& member) const {
        bool isOverloaded = false;
        for (const Class* each : type_.lineage()) {
            for (const Method* other : each->methods()) {
                isOverloaded =
                    isOverloaded || (other->cppName == member.cppName && other != &member);
            }
        }
        // `make` must be able to call a constructor.
        return member.isPrivate && member.name != "<init>" && !isOverloaded &&
               !usage_.usedOutside.contains(&member);
    }

    void begin(bool isPrivate, const std::vector<std::string>& comments) {
        if (isPrivate_ != isPrivate) {
            out_.blank();
            out_.outdented(isPrivate ? "private:" : "public:");
            isPrivate_ = isPrivate;
        }
        out_.comments(comments);
    }

    std::string specifiers(const Variable& field) {
        const char* storage = "";
        if (field.constant) {
            storage = field.type.isString() ? "static inline const " : "static constexpr ";
        } else if (field.isStatic) {
            storage = field.isDefinedInSource() ? "static " : "static inline ";
        }
        return storage + scope_.typeName(field.type);
    }

    /// The declaration that starts at `index`, which is moved to its last field.
    void fields(std::size_t& index) {
        const Variable& first = *type_.members[index].field;
        code_.enter(nullptr);
        if (std::exchange(lastWasMethod_, false)) {
            out_.blank();
        }
        const bool isOnlyBlank = first.continues && !hasWords(first.comments.above);
        begin(staysPrivate(first), isOnlyBlank ? std::vector<std::string>() : first.comments.above);
        std::vector<std::string> names;
        bool rows = false;
        const Variable* each = &first;
        for (;; ++index) {
            const bool isElsewhere = each->isDefinedInSource();
            names.push_back(isElsewhere ? each->cppName
                                        : code_.declarator(*each, each->initialiser, true));
            rows = rows || (!isElsewhere && hasRows(each->initialiser));
            const Variable* const next =
                index + 1 < type_.members.size() ? type_.members[index + 1].field : nullptr;
            if (next == nullptr || !next->continues || specifiers(*next) != specifiers(first) ||
                staysPrivate(*next) != staysPrivate(first) || !each->comments.after.empty() ||
                hasWords(next->comments.above)) {
                break;
            }
            each = next;
        }
        out_.statement(fmt::format("{} {};", specifiers(first), listOf(names)),
                       each->comments.after, rows);
    }

    void method(const Method& method) {
        if (!isPrinted(method)) {
            return;
        }
        std::vector<std::string> comments = commentsOf(method, true);
        if (!std::exchange(lastWasMethod_, true) || hasWords(comments)) {
            comments.insert(comments.begin(), "");
        }
        begin(staysPrivate(method), comments);
        code_.enter(&method);
        const std::string parameters = parameterList(scope_, method);
        if (method.isConstructor() && (!type_.isTwoPhase || type_.hasFirstPhaseArguments)) {
            out_.line(fmt::format("{}{}({});", method.parameters.size() == 1 ? "explicit " : "",
                                  type_.cppName, parameters));
        }
        if (method.isConstructor() && !type_.isTwoPhase) {
            return;
        }
        // Throwable's methods are const, and it is no Object.
        const auto isThrowables = [&](const Method* each) {
            return type_.isThrowable() && each->owner->isLibrary();
        };
        const std::vector<Method*>& overridden = method.overridden;
        const bool overrides =
            overridesDispatch(method) ||
            std::any_of(overridden.begin(), overridden.end(), [&](const Method* each) {
                return isVirtualInLibrary(*each) && !isThrowables(each);
            });
        const bool isVirtual = !overrides && (method.isAbstract || !method.overriders.empty());
        out_.line(fmt::format("{}{} {}({}){}{};",
                              method.isStatic ? "static "
                              : isVirtual     ? "virtual "
                                              : "",
                              scope_.typeName(method.result), method.cppName, parameters,
                              overrides ? " override" : "", method.isAbstract ? " = 0" : ""),
                  method.body ? "" : method.comments.after);
        if (method.result.isString() &&
            std::any_of(overridden.begin(), overridden.end(), isThrowables)) {
            out_.line(
                fmt::format("{0} {1}() const override {{ return const_cast<{2}*>(this)->{1}(); }}",
                            scope_.api("String"), method.cppName, type_.cppName));
        }
    }

    Scope& scope_;
    const Usage& usage_;
    const Class& type_;
    CodePrinter code_;
    Writer out_;
    std::optional<bool> isPrivate_;
    bool lastWasMethod_ = false;
};

} // namespace

std::string classDefinition(Scope& scope, const Usage& usage) {
    return DefinitionPrinter(scope, usage).print();
}

} // namespace palmkvm::port
