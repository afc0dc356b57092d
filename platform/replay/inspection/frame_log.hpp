#pragma once

#include "device/machine.hpp"
#include "replay/inspection/inspection.hpp"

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
    explicit FrameLog(const Machine& machine);

    void drew(const DrawCall& call) override;
    void spent(Work work, Micros cost, SourceLine at) override;
    void wroteBitmap(BitmapId bitmap, int firstWord, int count) override;

    Inspection finish() &&;

private:
    const Machine& machine_;
    Inspection inspection_;
    std::map<BitmapId, std::vector<int>> written_;
    std::map<std::pair<const char*, int>, LineCost> lines_;
};

} // namespace palmkvm
