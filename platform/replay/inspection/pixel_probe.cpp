#include "replay/inspection/pixel_probe.hpp"

#include "replay/inspection/frame_log.hpp"

namespace palmkvm {

PixelProbe::PixelProbe(const Machine& machine, PixelQuery query)
    : machine_(machine), query_(query), black_(pixel()) {}

void PixelProbe::drew(const DrawCall& call) {
    if (std::exchange(frame_, machine_.frame().number) != machine_.frame().number) {
        nextIndex_ = 0;
    }
    const int index = nextIndex_++;
    if (call.window != query_.window || !call.area.contains(query_.at) ||
        (frame_ == query_.frame && index >= query_.calls)) {
        return;
    }
    const Effect effect = effectOf(call);
    if (effect == Effect::none) {
        return;
    }
    if (effect == Effect::sets) {
        touches_.clear();
    } else if (touches_.size() == PixelTouch::historyLimit) {
        touches_.pop_front();
    }
    const bool before = std::exchange(black_, pixel());
    touches_.push_back(
        {frame_, index, logCall(call, machine_), before, black_, effect == Effect::sets});
}

PixelProbe::Effect PixelProbe::effectOf(const DrawCall& call) const {
    if (const auto mode = copyModeOf(call)) {
        return mode == CopyMode::overwrite || mode == CopyMode::bitNot ? Effect::sets
                                                                       : Effect::changes;
    }
    // A shape need not cover its bounds, so it is tried on a white pixel and on a black one.
    const auto resultOn = [&](bool black) {
        Display scratch(rasterVariants().front());
        scratch.setDrawRegion(Rect::sized(query_.at.x, query_.at.y, 1, 1));
        scratch.canvas().fill(screenBounds, black ? Ink::black : Ink::white);
        call.repaint(scratch);
        return scratch.screen().pixel(query_.at);
    };
    const bool onWhite = resultOn(false);
    return onWhite == resultOn(true) ? Effect::sets : onWhite ? Effect::changes : Effect::none;
}

} // namespace palmkvm
