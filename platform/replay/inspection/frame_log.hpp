#pragma once

#include "replay/inspection/inspection.hpp"
#include "replay/inspection/subject.hpp"

#include <map>

namespace palmkvm {

/// Whether the call is one that draws, rather than one that sets the draw region.
constexpr bool draws(DrawFunction function) {
    return function < DrawFunction::setDrawRegion;
}

/// Of a DrawCall or a LoggedCall. Empty unless it is a copy.
template <class Call>
constexpr std::optional<CopyMode> copyModeOf(const Call& call) {
    const bool copies = call.function == DrawFunction::copyRegion ||
                        call.function == DrawFunction::copyOffScreenRegion;
    return copies ? std::optional(CopyMode{call.args[6]}) : std::nullopt;
}

std::string_view nameOf(DrawFunction function);
/// The names of the numbers in a call's `args`, as the API declares them.
std::span<const std::string_view> argumentNames(DrawFunction function);

LoggedCall logCall(const DrawCall& call, const Machine& machine);

/// Watches one frame from its start, and makes an Inspection of it.
class FrameLog final : public Observer {
public:
    explicit FrameLog(Subject subject);

    void drew(const DrawCall& call) override;
    bool countsTime() const override { return true; }
    void spent(Work work, Micros time, SourceLine at) override;
    void wrote(const WordWrite& write) override;

    Inspection finish() &&;

private:
    /// Its index among the inspection's.
    std::size_t runningStack();

    Subject subject_;
    const Machine& machine_;
    Inspection inspection_;
    MomentCounter counter_;
    std::map<BitmapId, BitmapState> bitmaps_;
    std::map<std::vector<CodePoint>, std::size_t> stacks_;
    std::map<std::pair<const char*, int>, LineCost> lines_;
};

} // namespace palmkvm
