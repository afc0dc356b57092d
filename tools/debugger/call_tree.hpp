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

} // namespace palmkvm
