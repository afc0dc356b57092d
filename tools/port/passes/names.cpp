// Everything keeps its Java name where C++ can take it, and otherwise gains an underscore.

#include "port/library.hpp"
#include "port/passes/macro_names.hpp"
#include "port/passes/passes.hpp"

#include <algorithm>
#include <map>

namespace palmkvm::port {
namespace {

/// Keywords that Java lacks, and the names that translated code relies on.
constexpr std::string_view reservedWords =
    " alignas alignof and and_eq asm auto bitand bitor bool char8_t char16_t char32_t compl concept"
    " const_cast consteval constexpr constinit co_await co_return co_yield decltype delete"
    " dynamic_cast explicit export extern friend inline mutable namespace noexcept not not_eq"
    " nullptr operator or or_eq register reinterpret_cast requires signed sizeof static_assert"
    " static_cast struct template thread_local typedef typeid typename typeof union unsigned using"
    " virtual wchar_t xor xor_eq enum"
    " Body construct initClass initFields int64_t kvm kvm_main palmkvm registerSpotlet std"
    " visitReferences ";

/// What an outermost namespace, which is also a folder of the project, cannot be called.
constexpr std::string_view reservedPackages =
    " abort abs alarm atoi build byte cast clock detail div divide exit free getc index keep link"
    " log main make pause printf puts rand random read remove rename resources rewind select signal"
    " sleep spend system tests time write ";

bool isReserved(const std::string& name) {
    return isAmong(name, reservedWords) || isAmong(name, macroNames);
}

class Namer {
public:
    explicit Namer(Program& program) : program_(program) {
        const auto note = [&](const Symbol& symbol, const Class& home) {
            if (!home.isLibrary()) {
                taken_.insert(symbol.name);
            }
        };
        for (const Class& each : program.allClasses) {
            note(each, each);
        }
        for (const Method& each : program.allMethods) {
            note(each, *each.owner);
        }
        for (const Variable& each : program.allVariables) {
            note(each, *each.owner);
        }
    }

    void nameAll() {
        for (Class& each : program_.allClasses) {
            nameClass(each);
        }
        for (Method& each : program_.allMethods) {
            nameMethod(each);
        }
        for (Variable& each : program_.allVariables) {
            nameVariable(each);
        }
        for (Method* each : program_.code()) {
            separateLocals(*each);
        }
    }

private:
    /// The same name always changes in the same way, so that overriders still match.
    std::string changed(const std::string& name) {
        std::string& result = changes_[name];
        if (result.empty()) {
            result = name;
            std::replace(result.begin(), result.end(), '$', '_');
            // C++ keeps names with two underscores together for itself.
            const std::string stem = result.ends_with('_') ? result : result + '_';
            for (int number = 1; !taken_.insert(result).second || isReserved(result); ++number) {
                result = number == 1 ? stem : stem + std::to_string(number);
            }
        }
        return result;
    }

    std::string usable(const std::string& name) {
        taken_.insert(name);
        const bool isBad =
            isReserved(name) || name.find('$') != std::string::npos || name.starts_with("__");
        return isBad ? changed(name) : name;
    }

    std::string memberName(const std::string& name, const Class& home) {
        const std::string result = usable(name);
        const bool hidesWhat = result == "what" && home.isThrowable();
        return classNames_.contains(result) || hidesWhat ? changed(result) : result;
    }

    void nameNamespaces(Class& type) {
        std::string_view rest = type.javaName;
        for (std::size_t dot = 0; (dot = rest.find('.')) != std::string_view::npos;) {
            const std::string name(rest.substr(0, dot));
            const bool isBad = type.namespaces.empty() && isAmong(name, reservedPackages);
            type.namespaces.push_back(isBad ? name + '_' : usable(name));
            program_.ownNames.insert(type.namespaces.back());
            rest.remove_prefix(dot + 1);
        }
    }

    void nameClass(Class& type) {
        if (type.isLibrary() || !type.cppName.empty()) {
            type.cppName = type.isLibrary() ? type.name : type.cppName;
            return;
        }
        nameNamespaces(type);
        type.cppName = usable(type.name);
        if (type.owner != nullptr) {
            nameClass(*type.owner);
            const auto sharesName = [&](const Class* other) {
                return other != &type && other->name == type.name;
            };
            const std::vector<Class*>& all = program_.classes;
            if (type.name.empty() || std::any_of(all.begin(), all.end(), sharesName)) {
                const Class* model = type.interfaces.empty() ? type.base : type.interfaces[0];
                const std::string wish =
                    type.owner->cppName + usable(type.name.empty() ? model->name : type.name);
                type.cppName = wish;
                for (int number = 2; !taken_.insert(type.cppName).second; ++number) {
                    type.cppName = wish + std::to_string(number);
                }
            }
        }
        classNames_.insert(type.cppName);
        program_.ownNames.insert(type.cppName);
    }

    void nameMethod(Method& method) {
        const auto isLibrarys = [](const Method* each) { return each->owner->isLibrary(); };
        if (isLibrarys(&method) ||
            std::any_of(method.overridden.begin(), method.overridden.end(), isLibrarys)) {
            method.cppName = libraryName(method);
        } else if (method.isConstructor()) {
            method.cppName = "construct";
        } else {
            const bool isOurs = method.isSynthetic && method.overridden.empty();
            method.cppName = isOurs ? method.name : memberName(method.name, *method.owner);
        }
    }

    /// Whether some class has both this field and a method, or for our own fields any member, of
    /// its name.
    bool clashes(const Variable& field) const {
        const auto hasNamesake = [&](const Class* type) {
            return std::any_of(type->members.begin(), type->members.end(), [&](const Member& each) {
                return each.method != nullptr ? each.method->cppName == field.cppName
                                              : field.isSynthetic && !each.field->isSynthetic &&
                                                    each.field->name == field.name;
            });
        };
        return std::any_of(
            program_.classes.begin(), program_.classes.end(), [&](const Class* each) {
                const std::vector<const Class*> lineage =
                    each->isSubtypeOf(*field.owner) ? each->lineage() : std::vector<const Class*>();
                return std::any_of(lineage.begin(), lineage.end(), hasNamesake);
            });
    }

    void nameVariable(Variable& variable) {
        if (variable.owner->isLibrary()) {
            variable.cppName = libraryName(variable);
            return;
        }
        variable.cppName = memberName(variable.name, *variable.owner);
        if (variable.isField && clashes(variable)) {
            variable.cppName = changed(variable.cppName);
        }
    }

    /// A variable that a pass has added takes a name that nothing else in its method has.
    static void separateLocals(Method& method) {
        std::set<std::string> used;
        std::vector<Variable*> added;
        const auto note = [&](Variable* variable) {
            if (variable->isField || !variable->isSynthetic) {
                // A parameter may share the name of the field that it sets.
                used.insert(variable->isSynthetic ? "" : variable->cppName);
            } else if (std::find(added.begin(), added.end(), variable) == added.end()) {
                added.push_back(variable);
            }
        };
        std::for_each(method.parameters.begin(), method.parameters.end(), note);
        walk(method.body, [&](Node& node) {
            if (node.variable != nullptr) {
                note(node.variable);
            } else if (node.method != nullptr && (!node[0] || node[0].isSelf())) {
                used.insert(node.method->cppName);
            }
        });
        for (Variable* variable : added) {
            const std::string wish = variable->cppName;
            for (int number = 2; !used.insert(variable->cppName).second; ++number) {
                variable->cppName = wish + std::to_string(number);
            }
        }
    }

    Program& program_;
    std::set<std::string> taken_, classNames_;
    std::map<std::string, std::string> changes_;
};

} // namespace

void chooseNames(Program& program) {
    Namer(program).nameAll();
}

} // namespace palmkvm::port
