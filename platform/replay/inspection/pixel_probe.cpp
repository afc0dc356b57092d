#include "replay/inspection/pixel_probe.hpp"

#include "device/heap.hpp"
#include "replay/inspection/frame_log.hpp"

namespace palmkvm {

PixelProbe::PixelProbe(const Machine& machine, PixelQuery query)
    : machine_(machine), query_(query), black_(pixel()) {}

std::optional<BitmapHeader> PixelProbe::bitmap() const {
    const auto found = heap().bitmaps.find(query_.bitmap);
    const BitmapHeader header(found != heap().bitmaps.end() ? found->second.words
                                                            : std::span<const short>());
    const bool hasIt = header.fault() == BitmapHeader::Fault::none &&
                       Rect{0, 0, header.width(), header.height()}.contains(query_.at);
    return hasIt ? std::optional(header) : std::nullopt;
}

bool PixelProbe::pixel() const {
    if (query_.bitmap == BitmapId::none) {
        return machine_.display().window(query_.window).pixel(query_.at);
    }
    const std::optional<BitmapHeader> header = bitmap();
    return header && header->pixel(query_.at);
}

void PixelProbe::drew(const DrawCall& call) {
    const Moment moment = counter_.afterCall(machine_.frame().number);
    if (query_.bitmap != BitmapId::none || call.window != query_.window ||
        !call.area.contains(query_.at) ||
        (moment.frame == query_.moment.frame && moment.calls > query_.moment.calls)) {
        return;
    }
    if (const Effect effect = effectOf(call); effect != Effect::none) {
        add({.moment = moment, .call = logCall(call, machine_), .sets = effect == Effect::sets});
    }
}

void PixelProbe::wroteBitmap(BitmapId written, int firstWord, int count) {
    const Moment moment = counter_.afterWrite(machine_.frame().number);
    const auto header = written == query_.bitmap ? bitmap() : std::nullopt;
    if (!header || (moment.frame == query_.moment.frame && moment.calls > query_.moment.calls)) {
        return;
    }
    const int word = wordHolding(*header, query_.at);
    if (word >= firstWord && word < firstWord + count) {
        add({.moment = moment,
             .word = word,
             .call = {.bitmap = written, .at = machine_.callerInProgram().text()},
             .sets = touches_.empty() || touches_.back().moment.frame != moment.frame});
    }
}

void PixelProbe::add(PixelTouch touch) {
    if (touch.sets) {
        touches_.clear();
    } else if (touches_.size() == PixelTouch::historyLimit) {
        touches_.pop_front();
    }
    touch.after = pixel();
    touch.before = std::exchange(black_, touch.after);
    touches_.push_back(std::move(touch));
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
