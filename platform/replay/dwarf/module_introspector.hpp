#pragma once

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

    std::vector<CodePoint> stack(ThreadId thread) override;
    std::vector<StackLevel> levelsAt(CodePoint point) override;
    std::vector<Variable> open(const VariablePath& path) override;
    std::optional<Variable> find(const VariablePath& path) override;
    std::vector<ListingLine> listing(CodePoint /*point*/) override { return {}; }

private:
    std::vector<CodePoint> runningStack();
    /// Of each frame, and so linked to one another.
    std::vector<Surroundings> surroundingsOf(const std::vector<NativeFrame>& frames);
    std::vector<Value> variablesOf(const Scope& scope, const Surroundings& surroundings);
    std::vector<Value> locals(ThreadId thread, int level);
    /// What opens out of the first `count` names of a path.
    std::vector<Value> partsOf(const VariablePath& path, std::size_t count);

    DebugInfo info_;
    std::uintptr_t base_;
    CallTracer tracer_;
};

} // namespace palmkvm::dwarf
