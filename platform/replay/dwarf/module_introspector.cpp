#include "replay/dwarf/module_introspector.hpp"

#include "device/machine.hpp"

#include <algorithm>

namespace palmkvm::dwarf {
namespace {

/// Runs `errand` with that thread's calls under it on the stack.
void onStackOf(ThreadId id, const std::function<void()>& errand) {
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

auto findNamed(const std::vector<Value>& values, const std::string& name) {
    return std::find_if(values.begin(), values.end(),
                        [&](const Value& value) { return value.name() == name; });
}

} // namespace

std::vector<CodePoint> ModuleIntrospector::runningStack() {
    std::vector<CodePoint> points;
    for (const std::uintptr_t call : tracer_.calls()) {
        if (!info_.scopesAt(call - base_).empty()) {
            points.push_back(call - base_);
        }
    }
    return points;
}

SourceLine ModuleIntrospector::caller() {
    const std::vector<CodePoint> points = runningStack();
    if (points.empty()) {
        return {};
    }
    const StackLevel& level = info_.scopesAt(points.front()).front().level;
    return {level.file.c_str(), level.line};
}

std::vector<CodePoint> ModuleIntrospector::stack(ThreadId thread) {
    std::vector<CodePoint> points;
    onStackOf(thread, [&] { points = runningStack(); });
    return points;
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
                                                   const Surroundings& surroundings) {
    std::vector<Value> values;
    for (const Die& block : scope.blocks) {
        for (const Die& entry : block.children()) {
            const std::string name = entry.name();
            if ((entry.tag() == DW_TAG_formal_parameter || entry.tag() == DW_TAG_variable) &&
                !name.empty() && !name.starts_with("__")) {
                // An inner block's variable hides an outer one's.
                std::erase_if(values, [&](const Value& old) { return old.name() == name; });
                values.emplace_back(info_, name, entry.type(), locate(entry, surroundings));
            }
        }
    }
    return values;
}

std::vector<Value> ModuleIntrospector::locals(ThreadId thread, int level) {
    std::vector<NativeFrame> frames;
    onStackOf(thread, [&] { frames = nativeFrames(); });
    for (const Surroundings& surroundings : surroundingsOf(frames)) {
        for (const Scope& scope : info_.scopesAt(surroundings.frame->call - base_)) {
            if (level-- == 0) {
                return variablesOf(scope, surroundings);
            }
        }
    }
    return {};
}

std::vector<Value> ModuleIntrospector::partsOf(const VariablePath& path, std::size_t count) {
    std::vector<Value> values;
    std::span<const std::string> names = std::span(path.names).first(count);
    if (path.level != VariablePath::statics) {
        values = locals(path.thread, path.level);
    } else if (!names.empty() && info_.statics().contains(names.front())) {
        for (const auto& [name, entry] : info_.statics().at(names.front())) {
            values.emplace_back(info_, name, entry.type(), locate(entry, {.base = base_}));
        }
        names = names.subspan(1);
    }
    for (const std::string& name : names) {
        const auto owner = findNamed(values, name);
        values = owner != values.end() ? owner->parts() : std::vector<Value>();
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
    for (const Value& value : partsOf(path, path.names.size())) {
        variables.push_back(value.describe());
    }
    return variables;
}

std::optional<Variable> ModuleIntrospector::find(const VariablePath& path) {
    if (path.names.empty()) {
        return std::nullopt;
    }
    const std::vector<Value> values = partsOf(path, path.names.size() - 1);
    const auto found = findNamed(values, path.names.back());
    return found != values.end() ? std::optional(found->describe()) : std::nullopt;
}

} // namespace palmkvm::dwarf
