#pragma once

#include "device/introspector.hpp"
#include "device/machine.hpp"

namespace palmkvm {

/// What an observer looks at: the device, and the inside of its program.
struct Subject {
    /// `find` gives null until the program is loaded.
    Subject(const Machine& device, std::function<Introspector*()> find = {})
        : machine(device), find_(std::move(find)) {}

    Introspector* introspector() const {
        return found_ != nullptr || !find_ ? found_ : found_ = find_();
    }
    FrameNumber frame() const { return machine.frame().number; }

    /// These two hold until the next call of either.
    const std::vector<CodePoint>& stack(ThreadId thread) const {
        Introspector* const inside = introspector();
        return inside != nullptr ? inside->stack(thread) : noPoints_;
    }
    const std::vector<CodePoint>& runningStack() const {
        return stack(machine.runningThread()->id);
    }
    std::vector<StackLevel> levelsOf(std::span<const CodePoint> points) const {
        std::vector<StackLevel> all;
        for (const CodePoint point : points) {
            const std::vector<StackLevel> levels = introspector()->levelsAt(point);
            all.insert(all.end(), levels.begin(), levels.end());
        }
        return all;
    }

    const Machine& machine;

private:
    std::function<Introspector*()> find_;
    mutable Introspector* found_ = nullptr;
    std::vector<CodePoint> noPoints_;
};

} // namespace palmkvm
