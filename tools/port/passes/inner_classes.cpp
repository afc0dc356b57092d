#include "port/passes/passes.hpp"

#include <algorithm>
#include <map>

namespace palmkvm::port {
namespace {

bool constructs(const Node& node) {
    return node.kind == Kind::new_ || node.kind == Kind::chain;
}

class InnerClassLifter {
public:
    explicit InnerClassLifter(Program& program) : program_(program) {}

    void lift() {
        findCaptures();
        for (Class* each : program_.classes) {
            addFields(*each);
        }
        for (Class* each : program_.classes) {
            for (const Member& member : each->members) {
                owner_ = each;
                method_ = member.method;
                rewrite(member.field != nullptr ? member.field->initialiser : member.method->body);
            }
            // The class that this(...) leads to sets the fields.
            for (Method* method : each->methods()) {
                const bool delegates = contains(method->body, [&](const Node& node) {
                    return node.kind == Kind::chain && node.method->owner == each;
                });
                if (delegates) {
                    method->bindings.clear();
                }
            }
        }
    }

private:
    struct Capture {
        Variable* local;
        Variable* field;
    };

    /// A class needs the locals of other classes that it uses, and those that the classes which it
    /// makes or extends need.
    void findCaptures() {
        for (bool grew = true; grew;) {
            grew = false;
            const auto capture = [&](Class& owner, Variable* local) {
                if (local->owner != &owner && !local->constant && !captured(owner, local)) {
                    captures_[&owner].push_back({local, nullptr});
                    grew = true;
                }
            };
            program_.forEachNode([&](Class& owner, Node& node) {
                if (node.kind == Kind::local) {
                    capture(owner, node.variable);
                } else if (constructs(node) && node.method->owner != &owner) {
                    for (const Capture& each : captures_[node.method->owner]) {
                        capture(owner, each.local);
                    }
                }
            });
        }
    }

    std::optional<Capture> captured(Class& owner, const Variable* local) {
        for (const Capture& each : captures_[&owner]) {
            if (each.local == local) {
                return each;
            }
        }
        return std::nullopt;
    }

    void addFields(Class& type) {
        std::vector<Variable*> fields;
        if (type.hasOuter) {
            fields.push_back(&program_.newVariable(type, "outer", Type::of(*type.owner)));
            outerFields_[&type] = fields.back();
        }
        for (Capture& each : captures_[&type]) {
            each.field = &program_.newVariable(type, each.local->name, each.local->type);
            fields.push_back(each.field);
        }
        for (std::size_t i = 0; i < fields.size(); ++i) {
            Variable& field = *fields[i];
            field.isField = field.isFinal = true;
            const auto at = static_cast<std::ptrdiff_t>(i);
            type.members.insert(type.members.begin() + at, {.field = &field});
            for (Method* method : type.methods()) {
                if (method->isConstructor()) {
                    Variable& parameter = program_.newVariable(type, field.name, field.type);
                    method->parameters.insert(method->parameters.begin() + at, &parameter);
                    method->bindings.push_back({&field, &parameter});
                }
            }
        }
    }

    /// A constructor uses its parameter, as the field is not yet set in super(...).
    Node useOwn(Variable& field) const {
        if (method_ != nullptr) {
            for (const Method::Binding& binding : method_->bindings) {
                if (binding.field == &field) {
                    return makeUse(*binding.parameter);
                }
            }
        }
        return makeUse(field);
    }

    Node useLocal(Variable& local) {
        const std::optional<Capture> capture = captured(*owner_, &local);
        return capture ? useOwn(*capture->field) : makeUse(local);
    }

    Node outerObject(const Node& wanted) {
        Node path;
        for (Class* at = owner_; at != wanted.type.declared; at = at->owner) {
            if (!at->hasOuter) {
                program_.refuse(*owner_, wanted.line, "this object's outer one is not yet made");
                break;
            }
            Node next = at == owner_ ? useOwn(*outerFields_[at]) : makeUse(*outerFields_[at]);
            if (at != owner_) {
                next[0] = std::move(path);
            }
            path = std::move(next);
        }
        return path;
    }

    void rewrite(Node& node) {
        for (Node& child : node.children) {
            rewrite(child);
        }
        if (node.kind == Kind::this_ && node.type.declared != owner_) {
            node = outerObject(node);
        } else if (node.kind == Kind::local && node.variable->owner != owner_) {
            node = node.constant ? makeLiteral(node) : useLocal(*node.variable);
        } else if (constructs(node)) {
            std::vector<Node> added;
            if (node[0]) {
                added.push_back(std::exchange(node[0], {}));
            }
            for (const Capture& each : captures_[node.method->owner]) {
                added.push_back(useLocal(*each.local));
            }
            node.children.insert(node.children.begin() + 1, added.begin(), added.end());
        }
    }

    Program& program_;
    std::map<const Class*, std::vector<Capture>> captures_;
    std::map<const Class*, Variable*> outerFields_;
    Class* owner_ = nullptr;
    Method* method_ = nullptr;
};

} // namespace

void liftInnerClasses(Program& program) {
    InnerClassLifter(program).lift();
}

} // namespace palmkvm::port
