#pragma once

// Questions about the inside of a program, and their answers. They cross between processes.

#include "device/introspector.hpp"
#include "replay/inspection/moment.hpp"

#include <set>

namespace palmkvm {

/// Asks for the stack and the variables at a moment.
struct SnapshotQuery {
    using Opened = std::set<std::vector<std::string>>;

    Moment moment;
    /// At a frame's end. If it is in none of the program's code, the first one that is.
    ThreadId thread{};
    int level = 0;
    /// The names of those that are opened out. With no names, the list itself.
    Opened openLocals{{}, {"this"}};
    Opened openStatics;

    bool operator==(const SnapshotQuery&) const = default;
};

struct VariableRow {
    VariablePath path;
    Variable variable;
};

struct Snapshot {
    ThreadId thread{};
    std::vector<CodePoint> points;
    std::vector<StackLevel> stack; ///< Innermost first.
    int level = 0;                 ///< That the rest is of.
    std::vector<ListingLine> listing;
    /// Each is followed by what opens out of it.
    std::vector<VariableRow> locals, statics;
};

/// A variable to be followed from frame to frame.
struct Watch {
    VariablePath path;
    std::string function; ///< That a local is in.
    /// It is read at each frame's first call or write that has this stack, or failing that, its
    /// lines. With none, it is read at the frame's end.
    std::vector<CodePoint> points;

    bool operator==(const Watch&) const = default;
};

/// Which of a watched variable's values to report. The first is always among them.
enum class Sampling : std::uint8_t { everyFrame, changes };

struct Sample {
    Moment moment;
    Variable variable;
};

} // namespace palmkvm
