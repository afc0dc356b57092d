#pragma once

#include "replay/dwarf/readings.hpp"
#include "replay/dwarf/value.hpp"

namespace palmkvm::dwarf {

/// Looks inside a loaded module, by its debug information and the stacks of the device's threads.
class ModuleIntrospector final : public Introspector {
public:
    /// `image` is the module's file, and `base` the address that it was loaded at.
    ModuleIntrospector(const Bytes& image, std::uintptr_t base) : info_(image), base_(base) {}

    /// The line of the module's own source from which the running code was called. No place for a
    /// module that has been stripped.
    SourceLine caller();

    const std::vector<CodePoint>& stack(ThreadId thread) override;
    std::vector<StackLevel> levelsAt(CodePoint point) override;
    std::vector<Variable> open(const VariablePath& path) override;
    std::optional<Variable> find(const VariablePath& path) override;
    std::vector<ListingLine> listing(CodePoint /*point*/) override { return {}; }

private:
    /// What `find` last gave with some stack.
    struct Finding {
        VariablePath path;
        std::optional<Variable> variable;
        Readings readings;
    };

    const std::vector<CodePoint>& runningStack();
    /// That the path's variable is on. Null for a static, and for a thread that has none.
    const NativeStack* stackOf(const VariablePath& path);
    /// Of each frame, and so linked to one another.
    std::vector<Surroundings> surroundingsOf(const std::vector<NativeFrame>& frames);
    std::vector<Value> variablesOf(const Scope& scope, const Surroundings& surroundings,
                                   OnlyNamed only);
    std::vector<Value> locals(const NativeStack& stack, int level, OnlyNamed only);
    std::vector<Value> staticsIn(const std::string& file, OnlyNamed only);
    /// What opens out of the first `count` names of a path. If it has more, only the next of them.
    std::vector<Value> partsOf(const NativeStack* stack, const VariablePath& path,
                               std::size_t count);

    DebugInfo info_;
    std::uintptr_t base_;
    StackTracer calls_{StackTracer::Registers::leftOut};
    StackTracer frames_{StackTracer::Registers::read};
    /// By the number of a stack of `calls_`.
    std::vector<std::vector<CodePoint>> points_{1};
    /// By the stack of `frames_` that the variable was on.
    std::map<const NativeStack*, Finding> findings_;
    std::vector<CodePoint> noPoints_;
};

} // namespace palmkvm::dwarf
