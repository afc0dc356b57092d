#include "port/passes/passes.hpp"

#include <algorithm>
#include <iterator>

namespace palmkvm::port {
namespace {

Node makeJump(Kind kind, std::string label) {
    return {.kind = kind, .text = std::move(label)};
}

/// Calls `visit` for each jump that leaves `node`. `visit` may replace it.
void forEachExit(Node& node, const Node& region, const std::function<void(Node&)>& visit,
                 bool inLoop = false, bool inSwitch = false) {
    const auto isItsLabel = [&](const Node& each) {
        return each.kind == Kind::label && each.text == node.text;
    };
    if (node.kind == Kind::return_ || (node.kind == Kind::continue_ && !inLoop) ||
        (node.kind == Kind::break_ && !inLoop && !inSwitch) ||
        (node.kind == Kind::goto_ && !contains(region, isItsLabel))) {
        return visit(node);
    }
    for (Node& child : node.children) {
        if (child.kind >= Kind::block) {
            forEachExit(child, region, visit, inLoop || node.isLoop(),
                        inSwitch || node.kind == Kind::switch_);
        }
    }
}

bool isLeftBy(Kind jump, Node& body) {
    bool found = false;
    forEachExit(body, body, [&](Node& exit) { found = found || exit.kind == jump; });
    return found;
}

/// By the Java specification's rules, for code whose labels have been lowered.
bool canCompleteNormally(Node& node) {
    std::vector<Node>& parts = node.children;
    switch (node.kind) {
    case Kind::break_:
    case Kind::continue_:
    case Kind::goto_:
    case Kind::return_:
    case Kind::throw_:
    case Kind::rethrow:
        return false;
    case Kind::block:
    case Kind::case_:
    case Kind::catch_:
    case Kind::synchronized_:
        return parts.empty() || canCompleteNormally(parts.back());
    case Kind::if_:
        return !node[2] || canCompleteNormally(node[1]) || canCompleteNormally(node[2]);
    case Kind::try_:
        return std::any_of(parts.begin(), parts.end(), canCompleteNormally);
    case Kind::do_:
        if (!canCompleteNormally(node[1]) && !isLeftBy(Kind::continue_, node[1])) {
            return isLeftBy(Kind::break_, node[1]);
        }
        [[fallthrough]];
    case Kind::while_:
    case Kind::for_:
        return (node[0] && !node[0].isTrue()) || isLeftBy(Kind::break_, node[1]);
    case Kind::switch_:
        return std::all_of(parts.begin() + 1, parts.end(),
                           [](const Node& each) { return static_cast<bool>(each[0]); }) ||
               std::any_of(parts.begin() + 1, parts.end(),
                           [](Node& each) { return isLeftBy(Kind::break_, each); }) ||
               canCompleteNormally(parts.back());
    default:
        return true;
    }
}

class StatementLowerer {
public:
    StatementLowerer(Program& program, Method& method) : program_(program), method_(method) {}

    void lower() {
        walk(method_.body, [&](Node& node) {
            if (node.kind == Kind::block) {
                lowerLabelsIn(node);
            } else if (node.kind == Kind::catch_) {
                lowerCatch(node);
            }
        });
        lowerBottomUp(method_.body);
        if (method_.isSynchronized) {
            Node lock = makeStatement(Kind::synchronized_,
                                      method_.isStatic ? Node() : makeThis(*method_.owner),
                                      std::move(method_.body));
            lock.operandType = Type::of(*method_.owner);
            lock.implicit = true;
            method_.body = makeBlock({std::move(lock)});
        }
    }

private:
    Variable& newLocal(std::string name, Type type) {
        return program_.newVariable(*method_.owner, std::move(name), type);
    }

    std::string newLabel(const std::string& wish) {
        std::string label = wish;
        for (int number = 2; !labels_.insert(label).second; ++number) {
            label = wish + std::to_string(number);
        }
        return label;
    }

    /// Gives each jump with this label a plain form where that will do, and else a goto.
    static bool retarget(Node& node, Kind jump, const std::string& name, const std::string& label,
                         bool plainWillDo) {
        if (node.kind == jump && node.text == name) {
            node.kind = plainWillDo ? jump : Kind::goto_;
            node.text = plainWillDo ? "" : label;
            return !plainWillDo;
        }
        const bool intercepts =
            node.isLoop() || (node.kind == Kind::switch_ && jump == Kind::break_);
        bool used = false;
        for (Node& child : node.children) {
            used = retarget(child, jump, name, label, plainWillDo && !intercepts) || used;
        }
        return used;
    }

    void lowerLabelled(Node labelled, std::vector<Node>& out) {
        Node* target = &labelled;
        while (target->kind == Kind::labelled && !(*target)[0].children.empty()) {
            target = &(*target)[0].children.back();
        }
        const std::string next = newLabel(labelled.text + "Next");
        if (target->isLoop() &&
            retarget((*target)[1], Kind::continue_, labelled.text, next, true)) {
            // A goto may not pass a declaration.
            std::vector<Node> body;
            appendUnwrapped(body, std::move((*target)[1]));
            body.push_back(makeJump(Kind::label, next));
            (*target)[1] = makeBlock(std::move(body));
        }
        const std::string done = newLabel(labelled.text + "Done");
        bool isUsed = false;
        for (Node& part : target->children) {
            const bool isBreakable = target->isLoop() || target->kind == Kind::switch_;
            isUsed = retarget(part, Kind::break_, labelled.text, done, isBreakable) || isUsed;
        }
        if (target->kind == Kind::break_ && target->text == labelled.text) {
            *target = makeBlock({});
        }
        labelled[0].comments = std::move(labelled.comments);
        lowerLabelsIn(labelled[0]);
        appendUnwrapped(out, std::move(labelled[0]));
        if (isUsed) {
            out.push_back(makeJump(Kind::label, done));
        }
    }

    void lowerLabelsIn(Node& block) {
        std::vector<Node> lowered;
        for (Node& statement : block.children) {
            if (statement.kind == Kind::labelled) {
                lowerLabelled(std::move(statement), lowered);
            } else {
                lowered.push_back(std::move(statement));
            }
        }
        block.children = std::move(lowered);
    }

    /// Whether each use of a caught exception is one that a C++ reference will do for.
    static bool staysInCatch(const Node& node, const Variable& caught, bool inOwnCatch) {
        if (node.variable == &caught) {
            return false;
        }
        const bool takesReference = node.kind == Kind::field || node.kind == Kind::asText ||
                                    node.kind == Kind::instanceOf ||
                                    (node.kind == Kind::throw_ && inOwnCatch) ||
                                    (node.kind == Kind::call && node.method->name != "equals");
        const bool prints = node.kind == Kind::call && node.method->owner->isLibrary() &&
                            node.method->name.starts_with("print");
        const bool nests = node.kind == Kind::catch_ || node.kind == Kind::finally_;
        return std::all_of(node.children.begin(), node.children.end(), [&](const Node& child) {
            const bool isAllowed = prints || (takesReference && &child == &node.children.front());
            return (isAllowed && child.kind == Kind::local) ||
                   staysInCatch(child, caught, inOwnCatch && !nests);
        });
    }

    void lowerCatch(Node& clause) {
        Variable& caught = *clause.variable;
        if (!staysInCatch(clause[0], caught, true)) {
            clause.variable = &newLocal("thrown", caught.type);
            Node keep = makeNode(Kind::helper, caught.type, makeUse(*clause.variable));
            keep.text = "keep";
            prepend(clause[0], makeDeclaration(caught, std::move(keep)));
        }
        clause.variable->isCaughtReference = true;
    }

    void lowerBottomUp(Node& node) {
        const bool endsInBlock = !node.children.empty() && node.children.back().kind == Kind::block;
        for (Node& child : node.children) {
            lowerBottomUp(child);
        }
        if (node.kind == Kind::block && !endsInBlock) {
            unwrapLast(node);
        }
        if (node.kind == Kind::finally_) {
            lowerFinally(node);
        } else if (node.kind == Kind::switch_) {
            lowerSwitch(node);
        } else if (node.kind == Kind::for_) {
            lowerForStart(node);
        }
    }

    /// What has become a block needs no braces of its own at the end of another.
    static void unwrapLast(Node& block) {
        std::vector<Node>& statements = block.children;
        if (!statements.empty() && statements.back().kind == Kind::block) {
            Node last = std::move(statements.back());
            statements.pop_back();
            last[0].comments.above = std::move(last.comments.above);
            last.children.back().comments.after += last.comments.after;
            std::move(last.children.begin(), last.children.end(), std::back_inserter(statements));
        }
    }

    static void replaceByBlock(Node& statement, std::vector<Node> statements) {
        Comments comments{std::move(statement.comments.above), std::move(statement.comments.after)};
        statement = makeBlock(std::move(statements));
        statement.comments = std::move(comments);
    }

    static void surround(Node& statement, std::vector<Node> before) {
        before.push_back(statement);
        before.back().comments = {.closing = statement.comments.closing};
        replaceByBlock(statement, std::move(before));
    }

    /// `for (int i, a[];;)` has no C++ form.
    static void lowerForStart(Node& loop) {
        const std::vector<Node>& start = loop[2].children;
        if (std::any_of(start.begin(), start.end(), [&](const Node& each) {
                return each.variable != nullptr && each.variable->type != start[0].variable->type;
            })) {
            surround(loop, std::exchange(loop[2].children, {}));
        }
    }

    /// A variable that a later case uses is declared before the switch. The printer puts braces
    /// round a case that has others.
    static void lowerSwitch(Node& choice) {
        std::vector<Node> shared;
        for (auto clause = choice.children.begin() + 1; clause != choice.children.end(); ++clause) {
            for (Node& statement : (*clause)[1].children) {
                const auto usesIt = [&](const Node& later) {
                    return contains(later, [&](const Node& node) {
                        return node.variable == statement.variable;
                    });
                };
                if (statement.kind == Kind::declaration &&
                    std::any_of(clause + 1, choice.children.end(), usesIt)) {
                    Variable& variable = *statement.variable;
                    shared.push_back(makeDeclaration(
                        variable, variable.constant ? std::exchange(statement[0], {}) : Node()));
                    Comments comments = std::move(statement.comments);
                    statement =
                        statement[0] ? makeAssignment(variable, std::move(statement[0])) : Node();
                    statement.comments = std::move(comments);
                }
            }
        }
        if (!shared.empty()) {
            surround(choice, std::move(shared));
        }
    }

    /// The guarded body notes how it was left and goes to the final one, and then that way out is
    /// taken. So the final body is written once, and may itself jump or throw.
    void lowerFinally(Node& statement) {
        Variable& thrown = newLocal("thrown", {Basic::exceptionPointer});
        Variable& way = newLocal("wayOut", {Basic::int_});
        Variable& result = newLocal("result", method_.result);
        const std::string label = newLabel("cleanUp");
        const bool fallsThrough = canCompleteNormally(statement[0]);
        const bool resumes = canCompleteNormally(statement[1]);

        std::vector<Node> exits;
        bool hasResult = false;
        forEachExit(statement[0], statement[0], [&](Node& jump) {
            std::vector<Node> steps;
            Node exit = makeJump(jump.kind, jump.text);
            if (jump.kind == Kind::return_) {
                exit.children.push_back(jump[0] ? makeUse(result) : Node());
                if (jump[0]) {
                    steps.push_back(makeAssignment(result, std::move(jump[0])));
                    hasResult = true;
                }
            }
            auto known = std::find_if(exits.begin(), exits.end(), [&](const Node& each) {
                return each.kind == exit.kind && each.text == exit.text;
            });
            known = known != exits.end() ? known : exits.insert(known, std::move(exit));
            steps.push_back(
                makeAssignment(way, makeNumber(static_cast<int>(known - exits.begin()) + 1)));
            steps.push_back(makeJump(Kind::goto_, label));
            replaceByBlock(jump, std::move(steps));
            jump.implicit = true;
        });

        std::vector<Node> out{makeDeclaration(thrown)};
        if (!exits.empty()) {
            out.push_back(makeDeclaration(way, makeNumber(0)));
        }
        if (hasResult) {
            out.push_back(makeDeclaration(result));
        }
        Node current{.kind = Kind::helper, .type = thrown.type, .text = "std::current_exception"};
        out.push_back(makeStatement(
            Kind::try_, std::move(statement[0]),
            makeStatement(Kind::catch_, makeBlock({makeAssignment(thrown, std::move(current))}))));
        if (exits.empty()) {
            statement[1].comments.above.emplace_back("// finally");
        } else {
            out.push_back(makeJump(Kind::label, label));
        }
        appendUnwrapped(out, std::move(statement[1]));

        exits.insert(exits.begin(), makeStatement(Kind::rethrow, makeUse(thrown)));
        for (std::size_t i = 0; i < exits.size() && resumes; ++i) {
            Node test = makeNode(Kind::binary, {Basic::boolean}, makeUse(way),
                                 makeNumber(static_cast<int>(i)));
            test.text = "==";
            const bool isLastWay = !fallsThrough && i + 1 == exits.size();
            out.push_back(isLastWay ? std::move(exits[i])
                                    : makeStatement(Kind::if_, i == 0 ? makeUse(thrown) : test,
                                                    makeBlock({std::move(exits[i])}), Node()));
        }
        replaceByBlock(statement, std::move(out));
    }

    Program& program_;
    Method& method_;
    std::set<std::string> labels_;
};

} // namespace

void lowerStatements(Program& program) {
    for (Method* method : program.code()) {
        StatementLowerer(program, *method).lower();
    }
}

} // namespace palmkvm::port
