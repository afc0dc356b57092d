// Java works out operands from left to right. C++ does so in any order, and an assignment's right
// side first. Where two operands conflict, the earlier one moves into a variable before the
// statement. Where there is no place for that, as in a loop's condition, the expression becomes a
// lambda that is called at once.

#include "port/library.hpp"
#include "port/passes/effects.hpp"
#include "port/passes/passes.hpp"

#include <algorithm>
#include <iterator>

namespace palmkvm::port {
namespace {

using Statements = std::vector<Node>;

struct Operand {
    Node* node;
    std::string name = "value"; ///< For its variable, should it need one.
    /// C++ too works it out before the others, and keeps its value.
    bool comesFirst = false;
};

void moveAll(Statements& from, Statements& to) {
    std::move(from.begin(), from.end(), std::back_inserter(to));
}

bool isPlace(const Node& node) {
    return node.kind == Kind::local || node.kind == Kind::field || node.kind == Kind::element;
}

/// What says which variable or element is meant.
std::vector<Operand> operandsOfPlace(Node& place) {
    if (place.kind == Kind::element) {
        return {{&place[0], "array"}, {&place[1], "index"}};
    }
    if (place.kind == Kind::field && place[0] && place[0].kind != Kind::initialisation) {
        return {{&place[0], "object"}};
    }
    return {};
}

std::vector<Operand> operandsOfCall(Node& call) {
    const Method& method = *call.method;
    const Class* const declared = call[0].type.asClass();
    const bool isCopied = declared != nullptr && (!isValueClass(*declared) || call[0].method);
    std::vector<Operand> operands{{&call[0], "object", isCopied && !method.isStatic}};
    for (std::size_t i = 0; i < method.parameters.size(); ++i) {
        operands.push_back(
            {&call[i + 1], method.owner->isLibrary() ? "value" : method.parameters[i]->name});
    }
    return operands;
}

std::vector<Operand> operandsOf(Node& node) {
    switch (node.kind) {
    case Kind::call:
    case Kind::new_:
    case Kind::chain:
        return operandsOfCall(node);
    case Kind::element:
    case Kind::field:
        return operandsOfPlace(node);
    case Kind::prefix:
    case Kind::postfix:
        return operandsOfPlace(node[0]);
    case Kind::assignment: {
        std::vector<Operand> operands = operandsOfPlace(node[0]);
        operands.push_back({&node[1]});
        return operands;
    }
    case Kind::binary:
        return {{&node[0], "left"}, {&node[1], "right"}};
    default:
        std::vector<Operand> operands;
        for (Node& child : node.children) {
            operands.push_back({&child, node.kind == Kind::join ? "part" : "value",
                                node.kind == Kind::arrayLiteral});
        }
        return operands;
    }
}

class Sequencer {
public:
    Sequencer(Program& program, const EffectAnalysis& effects, const Method& method)
        : program_(program), effects_(effects), owner_(*method.owner),
          handling_(effects.handlingAround(method)) {}

    void orderBlock(Node& block) {
        Statements ordered;
        for (Node& statement : block.children) {
            Statements before;
            orderStatement(statement, before);
            if (!before.empty()) {
                std::swap(before.front().comments.above, statement.comments.above);
                statement.continues = false;
            }
            moveAll(before, ordered);
            ordered.push_back(std::move(statement));
        }
        block.children = std::move(ordered);
    }

private:
    void orderStatement(Node& statement, Statements& before) {
        switch (statement.kind) {
        case Kind::block:
            return orderBlock(statement);
        case Kind::chain:
            return orderChain(statement);
        case Kind::for_:
            for (Node& each : statement[2].children) {
                &each == &statement[2][0] ? order(each[0], before) : orderInPlace(each[0]);
            }
            for (Node& each : statement[3].children) {
                orderInPlace(each[0]);
            }
            [[fallthrough]];
        case Kind::while_:
        case Kind::do_:
            orderInPlace(statement[0]);
            return orderBlock(statement[1]);
        default:
            for (Node& child : statement.children) {
                const Handling outer = handling_;
                if (&child == &statement[0]) {
                    handling_ = std::max(outer, EffectAnalysis::handlingWithin(statement));
                }
                child.kind >= Kind::block ? orderStatement(child, before) : order(child, before);
                handling_ = outer;
            }
        }
    }

    /// No statement can come before it, but the printer can put its arguments in braces.
    void orderChain(Node& chain) {
        for (std::size_t i = 1; i < chain.children.size(); ++i) {
            orderInPlace(chain[i]);
            for (std::size_t earlier = 1; earlier < i; ++earlier) {
                if (conflict(effects_.of(chain[earlier]), effects_.of(chain[i]), handling_)) {
                    chain.text = "{";
                }
            }
        }
        if (!chain.text.empty() && owner_.isTwoPhase && !chain.method->owner->isLibrary()) {
            // Here it is a plain call.
            Node call = chain;
            call.kind = Kind::call;
            call.comments = {};
            call[0] = makeNode(chain.method->owner == &owner_ ? Kind::this_ : Kind::super_,
                               Type::of(*chain.method->owner));
            orderInPlace(call);
            chain[0] = std::move(call);
        }
    }

    void orderInPlace(Node& value) {
        Statements before;
        order(value, before);
        if (!before.empty()) {
            const Type type = value.type;
            const Kind use = type.is(Basic::void_) ? Kind::evaluation : Kind::return_;
            before.push_back(makeStatement(use, std::move(value)));
            value = makeNode(Kind::lambda, type, makeBlock(std::move(before)));
        }
    }

    void hoist(const Operand& operand, Statements& before) {
        Node& value = *operand.node;
        if (value.kind == Kind::initialisation) {
            before.push_back(makeStatement(Kind::evaluation, std::exchange(value, {})));
            return;
        }
        const std::string name =
            value.variable != nullptr ? "old" + capitalised(value.variable->name) : operand.name;
        Variable& variable = program_.newVariable(owner_, name, value.type);
        Node use = makeUse(variable);
        use.comments = std::exchange(value.comments, {});
        use.startsLine = value.startsLine;
        value.parenthesised = false;
        before.push_back(makeDeclaration(variable, std::exchange(value, std::move(use))));
    }

    /// Leaves in `before` what must be done first.
    void order(Node& node, Statements& before) {
        if (node.constant || node.kind == Kind::lambda) {
            return;
        }
        if (node.kind == Kind::conditional || node.text == "&&" || node.text == "||") {
            order(node[0], before);
            std::for_each(node.children.begin() + 1, node.children.end(),
                          [&](Node& branch) { orderInPlace(branch); });
            return;
        }
        if (node.kind == Kind::assignment && needsSpellingOut(node)) {
            spellOut(node, before);
        }
        orderOperands(node, before);
    }

    void orderOperands(Node& node, Statements& before) {
        const std::vector<Operand> operands = operandsOf(node);
        std::vector<Statements> preludes(operands.size());
        for (std::size_t i = 0; i < operands.size(); ++i) {
            order(*operands[i].node, preludes[i]);
        }
        // From the right, what will be done before the statement and what within it.
        Effects early, late;
        for (std::size_t i = operands.size(); i-- > 0;) {
            const Effects own = effects_.of(*operands[i].node);
            const bool mustLead = conflict(own, early, handling_) ||
                                  (!operands[i].comesFirst && conflict(own, late, handling_)) ||
                                  (i > 0 && mustPrecedeNullCheck(node, own));
            if (mustLead) {
                hoist(operands[i], preludes[i]);
            } else {
                late |= own;
            }
            for (const Node& statement : preludes[i]) {
                early |= effects_.of(statement);
            }
        }
        for (Statements& prelude : preludes) {
            moveAll(prelude, before);
        }
    }

    /// Java checks a call's object for null after its arguments, and `->` before them.
    bool mustPrecedeNullCheck(const Node& node, const Effects& argument) const {
        return handling_ == Handling::told && node.kind == Kind::call && !node.method->isStatic &&
               isPlace(node[0]) && node[0].type.asClass() != nullptr &&
               !isValueClass(*node[0].type.declared) && argument.changesAnything();
    }

    /// Whether `a op= b` must become `a = a op b`.
    bool needsSpellingOut(const Node& assignment) const {
        const std::string& op = assignment.text;
        const Node& target = assignment[0];
        if (op.empty()) {
            return false;
        }
        const bool narrowsDivisor = (op == "/" || op == "%") &&
                                    assignment[1].type.is(Basic::long_) &&
                                    !target.type.is(Basic::long_);
        const bool isIndirect =
            target.kind == Kind::element && program_.isCovariant(target[0].type);
        return op == ">>>" || needsCheckedDivision(assignment) || narrowsDivisor || isIndirect ||
               target.type.isObject() ||
               conflict(effects_.of(target), effects_.of(assignment[1]), handling_);
    }

    void spellOut(Node& assignment, Statements& before) {
        // The target is written twice, so its operands must give the same both times.
        const std::vector<Operand> operands = operandsOfPlace(assignment[0]);
        Effects later = effects_.of(assignment[1]);
        later.throws = 0;
        for (const Operand& each : operands) {
            const Effects own = effects_.of(*each.node);
            later |= own.changesAnything() ? own : Effects();
        }
        for (const Operand& each : operands) {
            const Effects own = effects_.of(*each.node);
            if (own.changesAnything() || conflict(own, later, Handling::none) ||
                contains(*each.node, [](const Node& part) { return part.method != nullptr; })) {
                order(*each.node, before);
                hoist(each, before);
            }
        }
        const Type target = assignment.type;
        const std::string op = std::exchange(assignment.text, {});
        const bool isShift = op == "<<" || op.starts_with(">>");
        const bool isLong =
            target.is(Basic::long_) || (!isShift && assignment[1].type.is(Basic::long_));
        Node result = makeNode(Kind::binary, {isLong ? Basic::long_ : Basic::int_}, assignment[0],
                               std::move(assignment[1]));
        result.text = op;
        if (target.isReference()) {
            result.kind = Kind::join;
            result.type = program_.stringType();
            if (!target.isString()) {
                result[0] = makeNode(Kind::asText, result.type, std::move(result[0]));
            }
        } else if (target.is(Basic::boolean)) {
            result.type = target;
        } else if (result.type != target) {
            result = makeNode(Kind::cast, target, std::move(result));
        }
        assignment[1] = std::move(result);
    }

    Program& program_;
    const EffectAnalysis& effects_;
    Class& owner_;
    Handling handling_;
};

} // namespace

void sequenceOperands(Program& program) {
    const EffectAnalysis effects(program);
    for (Method* method : program.code()) {
        Sequencer(program, effects, *method).orderBlock(method->body);
    }
}

} // namespace palmkvm::port
