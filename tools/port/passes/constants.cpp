#include "port/passes/passes.hpp"

#include <algorithm>
#include <map>

namespace palmkvm::port {
namespace {

/// Which headers each header includes.
class HeaderGraph {
public:
    explicit HeaderGraph(const Program& program) {
        for (const Class* each : program.classes) {
            const std::vector<Class*> supertypes = each->directSupertypes();
            includes_[each].insert(supertypes.begin(), supertypes.end());
        }
    }

    /// False if that would close a ring.
    bool include(const Class& from, const Class& to) {
        std::set<const Class*> seen;
        if (reaches(to, from, seen)) {
            return false;
        }
        includes_[&from].insert(&to);
        return true;
    }

private:
    bool reaches(const Class& from, const Class& to, std::set<const Class*>& seen) {
        const std::set<const Class*>& next = includes_[&from];
        return &from == &to || std::any_of(next.begin(), next.end(), [&](const Class* each) {
            return seen.insert(each).second && reaches(*each, to, seen);
        });
    }

    std::map<const Class*, std::set<const Class*>> includes_;
};

} // namespace

void foldUnseenConstants(Program& program) {
    HeaderGraph headers(program);
    for (const Class* type : program.classes) {
        std::set<const Variable*> earlier;
        for (Variable* field : type->fields()) {
            const bool seesWholeClass = !field->isStatic && !field->constant;
            walk(field->initialiser, [&](Node& node) {
                if (node.kind != Kind::field || !node.constant || field->isDefinedInSource()) {
                    return;
                }
                const Class& owner = *node.variable->owner;
                const bool isSeen = &owner == type
                                        ? seesWholeClass || earlier.contains(node.variable)
                                        : headers.include(*type, owner);
                if (!isSeen) {
                    node = makeLiteral(node);
                }
            });
            earlier.insert(field);
        }
    }
}

} // namespace palmkvm::port
