#pragma once

// How the debugger looks inside a program that stands still, whatever its language.

#include "device/scheduler.hpp"

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace palmkvm {

/// One function on a stack, and how far it has got.
struct StackLevel {
    std::string function; ///< With its class: "Floor::scroll", "Burrow.paint".
    std::string file;     ///< As the compiler gave it. For Java, "com/example/Pong.java".
    int line = 0;         ///< 0 if it is not known.

    bool operator==(const StackLevel&) const = default;
};

/// Stands for a point in the program's code, all through a run and its copies.
using CodePoint = std::uint64_t;

/// A local, a static, a field or an element.
struct Variable {
    std::string name; ///< An element's is "[3]". No two that are listed together have the same.
    std::string type;
    std::string value; ///< One short line of UTF-8.
    std::optional<std::int64_t> number;
    bool opens = false; ///< It has fields or elements.
};

/// Narrows a list of variables to the one of some name, so that the others need not be read.
struct OnlyNamed {
    const std::string* name = nullptr; ///< Null for all of them.

    bool admits(std::string_view other) const { return name == nullptr || *name == other; }
    /// The indices that it admits among so many elements: the first, and the one past the last.
    std::pair<std::size_t, std::size_t> elements(std::size_t count) const;
};

/// Leads to a variable, by the names that it and its owners are listed under.
struct VariablePath {
    static constexpr int statics = -1;

    ThreadId thread{};
    int level = statics; ///< Of that thread's stack, 0 being the innermost.
    std::vector<std::string> names;

    /// Past the last name, it admits any.
    OnlyNamed nameAt(std::size_t depth) const {
        return {depth < names.size() ? &names[depth] : nullptr};
    }
    bool operator==(const VariablePath&) const = default;
};

struct ListingLine {
    std::string text;
    int line = 0; ///< Of the source, or 0.
    bool isCurrent = false;
};

/// Nothing here runs the program's code, allocates on its heap, takes device time or throws.
class Introspector {
public:
    /// An array lists no more elements than this.
    static constexpr std::size_t elementLimit = 4096;

    virtual ~Introspector() = default;

    /// The program's own calls on a thread, running or not, innermost first. They hold until the
    /// next call. It is asked for at each charge of time while a line has a breakpoint.
    virtual const std::vector<CodePoint>& stack(ThreadId thread) = 0;
    /// Innermost first. There are several where functions have been inlined.
    virtual std::vector<StackLevel> levelsAt(CodePoint point) = 0;
    /// What opens out of a variable. With no names, `this` and the level's locals, or else the
    /// statics, under their classes. Empty for a path that leads nowhere.
    virtual std::vector<Variable> open(const VariablePath& path) = 0;
    /// The variable itself. It is asked for once a frame while a history is made.
    virtual std::optional<Variable> find(const VariablePath& path) = 0;
    /// The code of the function at a point, to be shown in place of source. It may be empty.
    virtual std::vector<ListingLine> listing(CodePoint point) = 0;
};

} // namespace palmkvm
