#include "debugger/call_tree.hpp"

#include <algorithm>
#include <functional>

namespace palmkvm {
namespace {

/// Visits each node from the root to the stack's innermost function, which it gives.
CallTree& descend(CallTree& root, const StackCost& stack,
                  const std::function<void(CallTree&)>& visit) {
    CallTree* node = &root;
    visit(root);
    for (auto level = stack.levels.rbegin(); level != stack.levels.rend(); ++level) {
        std::vector<CallTree>& callees = node->callees;
        const auto known =
            std::find_if(callees.begin(), callees.end(), [&](const CallTree& callee) {
                return callee.function == level->function;
            });
        node = known != callees.end() ? &*known : &callees.emplace_back();
        node->function = level->function;
        visit(*node);
    }
    return *node;
}

void addLine(std::vector<CallTree::Line>& lines, const StackLevel& level, const Cost& cost) {
    const auto known = std::find_if(lines.begin(), lines.end(), [&](const CallTree::Line& line) {
        return line.level == level;
    });
    (known != lines.end() ? *known : lines.emplace_back(CallTree::Line{level, {}})).cost += cost;
    std::stable_sort(lines.begin(), lines.end(),
                     [](const auto& a, const auto& b) { return a.cost.total() > b.cost.total(); });
}

int waysTo(const CallTree& node, const std::string& function) {
    int ways = node.function == function ? 1 : 0;
    for (const CallTree& callee : node.callees) {
        ways += waysTo(callee, function);
    }
    return ways;
}

} // namespace

CallTree callTreeOf(const Inspection& inspection) {
    CallTree root;
    for (const StackCost& stack : inspection.stacks) {
        CallTree& innermost = descend(root, stack, [&](CallTree& node) { node.cost += stack; });
        if (!stack.levels.empty()) {
            addLine(innermost.lines, stack.levels.front(), stack);
        }
    }
    for (int i = 0; i < std::ssize(inspection.calls); ++i) {
        descend(root, inspection.stacks[inspection.calls[i].stack], [](CallTree& node) {
            ++node.drawingCallsInAll;
        }).drawingCalls.push_back(i);
    }
    return root;
}

std::string tellingCaller(const CallTree& tree, std::span<const StackLevel> levels) {
    for (std::size_t i = 1; i < levels.size(); ++i) {
        if (i + 1 == levels.size() || waysTo(tree, levels[i].function) == 1) {
            return levels[i].function;
        }
    }
    return {};
}

} // namespace palmkvm
