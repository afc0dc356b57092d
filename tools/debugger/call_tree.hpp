#pragma once

#include "replay/inspection/inspection.hpp"

namespace palmkvm {

/// A function as it was reached through one chain of callers, in one frame.
struct CallTree {
    struct Line {
        StackLevel level;
        Cost cost;
    };

    std::string function;
    Cost cost;                     ///< With its callees'.
    std::vector<CallTree> callees; ///< In the order in which they were first called.
    std::vector<Line> lines;       ///< Its own that call the API, the costliest first.
    std::vector<int> drawingCalls; ///< Its own, by their indices in the frame.
    int drawingCallsInAll = 0;
};

/// The root has no name, and its callees are the threads' outermost functions.
CallTree callTreeOf(const Inspection& inspection);

/// The innermost caller on a stack that the tree reaches in only one way. That passes over a helper
/// which draws every sprite, and names what draws this one. Empty for a stack with no caller.
std::string tellingCaller(const CallTree& tree, std::span<const StackLevel> levels);

} // namespace palmkvm
