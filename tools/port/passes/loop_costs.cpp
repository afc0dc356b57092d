// On the Palm each bytecode took time, and a game may be paced by nothing else. C++ takes none, so
// each loop gets a `spend` of what a turn of it took: the bytecodes that a compiler makes of it,
// with those of the methods that it calls, less what its Array accesses are charged anyway.
// A branch counts for a part. One that is too heavy for such a guess pays for itself, as does a
// heavy or recursive method.

#include "device/profile.hpp"
#include "port/passes/effects.hpp"
#include "port/passes/passes.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace palmkvm::port {
namespace {

using Bytecodes = double;

constexpr Bytecodes inBytecodes(Micros cost) {
    return static_cast<Bytecodes>(cost.count()) /
           static_cast<Bytecodes>(costsAt16MHz.bytecode.count());
}

/// A wrong guess counts for most in a loop's own body, where little else may outweigh it.
constexpr Bytecodes heavyInLoop = 24, heavyInMethod = 120, never = 1e9;

bool endsInJump(const Node& block) {
    const Kind last = block.children.empty() ? Kind::none : block.children.back().kind;
    return last == Kind::break_ || last == Kind::continue_ || last == Kind::return_;
}

Node helperStatement(const char* function, std::vector<Node> arguments = {}) {
    return makeStatement(
        Kind::evaluation,
        Node{.kind = Kind::helper, .children = std::move(arguments), .text = function});
}

void insertSpend(Node& block, std::size_t at, Bytecodes cost) {
    const int count = std::max(1, static_cast<int>(std::lround(cost)));
    block.children.insert(block.children.begin() + static_cast<std::ptrdiff_t>(at),
                          helperStatement("spend", {makeNumber(count)}));
}

bool isTest(const Node& node) {
    return node.type.is(Basic::boolean) && node.text != "&" && node.text != "|" && node.text != "^";
}

/// With no store, call or allocation, only another thread can end it. The interpreter yields in the
/// same loops.
bool onlyWaits(const Node& loop) {
    const auto acts = [](const Node& node) {
        switch (node.kind) {
        case Kind::declaration:
            return static_cast<bool>(node[0]);
        case Kind::join:
            return !node.constant;
        case Kind::assignment:
        case Kind::prefix:
        case Kind::postfix:
        case Kind::call:
        case Kind::new_:
        case Kind::newArray:
        case Kind::arrayLiteral:
        case Kind::synchronized_:
        case Kind::catch_:
            return true;
        default:
            return false;
        }
    };
    return !contains(loop[0], acts) && !contains(loop[1], acts) &&
           (loop.kind != Kind::for_ || !contains(loop[3], acts));
}

class LoopCharger {
public:
    explicit LoopCharger(const Program& program) {
        for (Method* method : program.code()) {
            walk(method->body, [&](Node& node) {
                if (node.isLoop() || node.method == method) {
                    addCallees(node, repeatedMethods_);
                }
            });
        }
    }

    /// Charges the loops of a method, once, and returns what is left for its callers to pay.
    Bytecodes costOfMethod(Method& method) {
        if (const auto known = methodCosts_.find(&method); known != methodCosts_.end()) {
            if (!known->second) {
                recursive_.insert(&method);
            }
            return known->second.value_or(0);
        }
        methodCosts_[&method] = std::nullopt;
        const Bytecodes outer =
            std::exchange(heavy_, repeatedMethods_.contains(&method) ? heavyInMethod : never);
        Bytecodes cost = costOf(method.body) + (method.body && method.result == Type() ? 1 : 0);
        if (recursive_.contains(&method) || cost >= 2 * heavy_) {
            const bool chains = method.isConstructor() && !method.body.children.empty();
            insertSpend(method.body, chains ? 1 : 0, std::exchange(cost, 0));
        }
        heavy_ = outer;
        methodCosts_[&method] = cost;
        return cost;
    }

private:
    Bytecodes costOfChildren(Node& node) {
        Bytecodes sum = 0;
        for (Node& child : node.children) {
            sum += costOf(child);
        }
        return sum;
    }

    Bytecodes costOfCall(Node& call) {
        std::vector<Method*> targets = targetsOf(call);
        std::erase_if(targets, [](const Method* each) { return each->isAbstract; });
        Bytecodes callees = 0;
        for (Method* each : targets) {
            callees += costOfMethod(*each) / static_cast<Bytecodes>(targets.size());
        }
        const bool popsObject = call.method->isStatic && call[0];
        return costOfChildren(call) + callees + (call.kind == Kind::new_ ? 3 : popsObject ? 2 : 1);
    }

    /// The statements from `first` on, which run with the given chance.
    Bytecodes costOfBranch(Node& block, double chance, std::size_t first = 0) {
        const Bytecodes cost = costOfStatements(block, first);
        if (cost < heavy_) {
            return cost * chance;
        }
        insertSpend(block, first, cost);
        return 0;
    }

    Bytecodes costOfStatements(Node& block, std::size_t first) {
        Bytecodes sum = 0;
        for (std::size_t i = first; i < block.children.size(); ++i) {
            sum += costOf(block[i]);
            if (block[i].kind == Kind::if_ && endsInJump(block[i][1])) {
                return sum + costOfBranch(block, 0.75, i + 1);
            }
        }
        return sum;
    }

    /// A condition that ends in a jump, and so leaves no boolean behind.
    Bytecodes costOfTest(Node& test) {
        if (!test || test.constant) {
            return 0;
        }
        if (test.kind == Kind::unary && test.text == "!") {
            return costOfTest(test[0]);
        }
        if (test.kind != Kind::binary || !isTest(test)) {
            return costOf(test) + 1;
        }
        if (test.text == "&&" || test.text == "||") {
            return costOfTest(test[0]) + costOfTest(test[1]) * 0.6;
        }
        const bool withZero =
            test[1].type.is(Basic::null) || (test[1].constant && !test[1].isTrue());
        return costOfChildren(test) + (test[0].type.is(Basic::long_) ? 2 : withZero ? 0 : 1);
    }

    /// Returns what lies outside its turns: its start, and the test that ends it.
    Bytecodes chargeLoop(Node& loop) {
        const Bytecodes start = loop.kind == Kind::for_ ? costOf(loop[2]) : 0;
        if (onlyWaits(loop)) {
            const bool isEmpty = loop[1].children.empty();
            loop.kind = loop.kind == Kind::do_ && isEmpty ? Kind::while_ : loop.kind;
            loop[1].children.push_back(helperStatement("Thread::yield"));
            // A `continue` would pass the yield by.
            if (!contains(loop[1], [](const Node& each) { return each.kind == Kind::continue_; })) {
                return start;
            }
        }
        const Bytecodes outer = std::exchange(heavy_, heavyInLoop);
        const Bytecodes test = costOfTest(loop[0]);
        const Bytecodes step = loop.kind == Kind::for_ ? costOf(loop[3]) : 0;
        insertSpend(loop[1], 0, test + costOf(loop[1]) + step);
        heavy_ = outer;
        return start + test;
    }

    /// `target = x`, or with `updates`, `target += x`; without x's own cost.
    Bytecodes costOfStore(Node& target, bool updates) {
        const Bytecodes operands = costOfChildren(target);
        return operands + (updates ? (operands > 0 ? 4 : 3) : 1) -
               (target.kind == Kind::element ? inBytecodes(costsAt16MHz.array) : 0);
    }

    /// `new StringBuffer` of the first part, an `append` for each other, and `toString`.
    static Bytecodes costOfJoining(std::size_t parts) {
        return 3 + static_cast<Bytecodes>(parts) * (1 + inBytecodes(costsAt16MHz.call));
    }

    Bytecodes costOf(Node& node) {
        if (node.constant) {
            return 1;
        }
        switch (node.kind) {
        case Kind::none:
            return 0;
        case Kind::element:
            return costOfChildren(node) + 1 - inBytecodes(costsAt16MHz.array);
        case Kind::call:
        case Kind::new_:
        case Kind::chain:
            return costOfCall(node);
        case Kind::arrayLiteral:
            return costOfChildren(node) + 2 + 3 * static_cast<Bytecodes>(node.children.size());
        case Kind::prefix:
        case Kind::postfix:
            return node[0].kind == Kind::local ? 1 : costOfStore(node[0], true) + 1;
        case Kind::assignment:
            if (node[0].kind == Kind::local && node.type.is(Basic::int_) && node[1].constant &&
                (node.text == "+" || node.text == "-")) {
                return 1;
            }
            return costOfStore(node[0], !node.text.empty()) + costOf(node[1]) +
                   (node.type.isString() && !node.text.empty() ? costOfJoining(2) : 0);
        case Kind::unary:
        case Kind::binary:
            return isTest(node) ? costOfTest(node) + 1.5 : costOfChildren(node) + 1;
        case Kind::conditional:
            return costOfTest(node[0]) + (costOf(node[1]) + 1 + costOf(node[2])) / 2;
        case Kind::join:
            return costOfChildren(node) + costOfJoining(node.children.size());
        case Kind::block:
            return costOfStatements(node, 0);
        case Kind::declaration:
            return node[0] ? costOf(node[0]) + 1 : 0;
        case Kind::if_:
            return costOfTest(node[0]) + costOfBranch(node[1], node[2] ? 0.5 : 0.35) +
                   (node[2] ? costOfBranch(node[2], 0.5) + 0.5 : 0);
        case Kind::while_:
        case Kind::do_:
        case Kind::for_:
            return chargeLoop(node);
        case Kind::switch_: {
            Bytecodes sum = costOf(node[0]) + 1;
            for (std::size_t i = 1; i < node.children.size(); ++i) {
                sum +=
                    costOfBranch(node[i][1], 1.0 / static_cast<double>(node.children.size() - 1));
            }
            return sum;
        }
        case Kind::catch_:
            return costOfBranch(node[0], 0);
        case Kind::asText:
        case Kind::evaluation:
        case Kind::labelled:
            return costOfChildren(node);
        default:
            return costOfChildren(node) + 1;
        }
    }

    std::set<const Method*> repeatedMethods_, recursive_;
    /// Empty while the method is being charged.
    std::map<const Method*, std::optional<Bytecodes>> methodCosts_;
    /// The cost from which a branch of the code at hand pays for itself.
    Bytecodes heavy_ = never;
};

} // namespace

void chargeLoops(Program& program) {
    LoopCharger charger(program);
    for (Method* method : program.code()) {
        charger.costOfMethod(*method);
    }
}

} // namespace palmkvm::port
