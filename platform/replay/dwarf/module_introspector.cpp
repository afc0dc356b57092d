#include "replay/dwarf/module_introspector.hpp"

#include "device/machine.hpp"

#include <algorithm>

namespace palmkvm::dwarf {
namespace {

/// Runs `errand` with that thread's calls under it on the stack.
template <class Errand>
void onStackOf(ThreadId id, const Errand& errand) {
    const Machine& machine = *Machine::instance();
    if (machine.runningThread() != nullptr && machine.runningThread()->id == id) {
        return errand();
    }
    for (const auto& thread : machine.scheduler().threads()) {
        if (thread->id == id) {
            thread->fiber.visit(errand);
        }
    }
}

} // namespace

const std::vector<CodePoint>& ModuleIntrospector::runningStack() {
    const NativeStack& stack = calls_.trace();
    if (stack.number != NativeStack::unnumbered && stack.number < points_.size()) {
        return points_[stack.number];
    }
    std::vector<CodePoint>& points =
        stack.number != NativeStack::unnumbered ? points_.emplace_back() : points_.front();
    points.clear();
    for (const NativeFrame& frame : stack.frames) {
        if (!info_.scopesAt(frame.call - base_).empty()) {
            points.push_back(frame.call - base_);
        }
    }
    return points;
}

SourceLine ModuleIntrospector::caller() {
    const std::vector<CodePoint>& points = runningStack();
    if (points.empty()) {
        return {};
    }
    const StackLevel& level = info_.scopesAt(points.front()).front().level;
    return {level.file.c_str(), level.line};
}

const std::vector<CodePoint>& ModuleIntrospector::stack(ThreadId thread) {
    const std::vector<CodePoint>* points = &noPoints_;
    onStackOf(thread, [&] { points = &runningStack(); });
    return *points;
}

const NativeStack* ModuleIntrospector::stackOf(const VariablePath& path) {
    const NativeStack* stack = nullptr;
    if (path.level != VariablePath::statics) {
        onStackOf(path.thread, [&] { stack = &frames_.trace(); });
    }
    return stack;
}

std::vector<StackLevel> ModuleIntrospector::levelsAt(CodePoint point) {
    std::vector<StackLevel> levels;
    for (const Scope& scope : info_.scopesAt(point)) {
        levels.push_back(scope.level);
    }
    return levels;
}

std::vector<Surroundings>
ModuleIntrospector::surroundingsOf(const std::vector<NativeFrame>& frames) {
    std::vector<Surroundings> all(frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::uintptr_t call = frames[i].call - base_;
        const std::vector<Scope>& scopes = info_.scopesAt(call);
        all[i] = {base_, &frames[i], scopes.empty() ? Die() : scopes.front().subprogram};
        if (i > 0 && all[i - 1].subprogram) {
            all[i - 1].caller = &all[i];
            all[i - 1].callSite = info_.callSiteReturningTo(all[i].subprogram, call + 1);
        }
    }
    return all;
}

std::vector<Value> ModuleIntrospector::variablesOf(const Scope& scope,
                                                   const Surroundings& surroundings,
                                                   OnlyNamed only) {
    std::vector<Value> values;
    for (const Die& block : scope.blocks) {
        for (const Die& entry : block.children()) {
            const std::string name = entry.name();
            if ((entry.tag() == DW_TAG_formal_parameter || entry.tag() == DW_TAG_variable) &&
                !name.empty() && !name.starts_with("__") && only.admits(name)) {
                // An inner block's variable hides an outer one's.
                std::erase_if(values, [&](const Value& old) { return old.name() == name; });
                values.emplace_back(info_, name, entry.type(), locate(entry, surroundings));
            }
        }
    }
    return values;
}

std::vector<Value> ModuleIntrospector::locals(const NativeStack& stack, int level, OnlyNamed only) {
    for (const Surroundings& surroundings : surroundingsOf(stack.frames)) {
        for (const Scope& scope : info_.scopesAt(surroundings.frame->call - base_)) {
            if (level-- == 0) {
                return variablesOf(scope, surroundings, only);
            }
        }
    }
    return {};
}

std::vector<Value> ModuleIntrospector::staticsIn(const std::string& file, OnlyNamed only) {
    std::vector<Value> values;
    if (info_.statics().contains(file)) {
        for (const auto& [name, entry] : info_.statics().at(file)) {
            if (only.admits(name)) {
                values.emplace_back(info_, name, entry.type(), locate(entry, {.base = base_}));
            }
        }
    }
    return values;
}

std::vector<Value> ModuleIntrospector::partsOf(const NativeStack* stack, const VariablePath& path,
                                               std::size_t count) {
    std::vector<Value> values;
    std::size_t depth = 0;
    if (stack != nullptr) {
        values = locals(*stack, path.level, path.nameAt(depth));
    } else if (path.level == VariablePath::statics && count > 0) {
        values = staticsIn(path.names.front(), path.nameAt(++depth));
    }
    while (depth < count && !values.empty()) {
        values = values.front().parts(path.nameAt(++depth));
    }
    return values;
}

std::vector<Variable> ModuleIntrospector::open(const VariablePath& path) {
    std::vector<Variable> variables;
    if (path.level == VariablePath::statics && path.names.empty()) {
        for (const auto& [file, entries] : info_.statics()) {
            variables.push_back({.name = file, .opens = true});
        }
    }
    for (const Value& value : partsOf(stackOf(path), path, path.names.size())) {
        variables.push_back(value.describe());
    }
    return variables;
}

std::optional<Variable> ModuleIntrospector::find(const VariablePath& path) {
    if (path.names.empty()) {
        return std::nullopt;
    }
    const NativeStack* const stack = stackOf(path);
    const auto last = findings_.find(stack);
    if (last != findings_.end() && (stack == nullptr || stack->number != NativeStack::unnumbered) &&
        last->second.path == path && last->second.readings.stillHold()) {
        return last->second.variable;
    }
    std::optional<Variable> variable;
    Readings readings([&] {
        for (const Value& value : partsOf(stack, path, path.names.size() - 1)) {
            variable = value.describe();
        }
    });
    findings_.insert_or_assign(stack, Finding{path, variable, std::move(readings)});
    return variable;
}

} // namespace palmkvm::dwarf
