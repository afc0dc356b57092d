#include "replay/inspection/pixel_probe.hpp"

#include "device/heap.hpp"
#include "replay/inspection/frame_log.hpp"

#include <cstdlib>

namespace palmkvm {
namespace {

/// The pixel of its Bitmap that a drawBitmap has put at a place.
PixelQuery pixelDrawnAt(Point at, const DrawCall& call, Moment moment) {
    const Heap::ViewedArray& viewed = heap().bitmaps.at(call.bitmap);
    const Point within = at - Point{cut(call.args[0]), cut(call.args[1])};
    return {.array = viewed.array,
            .word = wordHolding(BitmapHeader(viewed.words), within),
            .bitmap = call.bitmap,
            .at = within,
            .moment = {moment.frame, moment.calls - 1}};
}

/// The bit that a copy has put in the word, and at the place in it, that `pixel` asks about.
PixelQuery pixelCopiedTo(const PixelQuery& pixel, const WordPlace& from, const WordPlace& to,
                         Moment moment) {
    const int word = from.index + pixel.word - to.index;
    const Rect shown =
        from.bitmap != BitmapId::none ? pixelsOfWord(BitmapHeader(from.words), word) : Rect();
    const Point bit{pixel.at.x % wordBits, 0};
    const bool isShown = shown.contains(shown.origin() + bit);
    return {.array = from.array,
            .word = word,
            .bitmap = isShown ? from.bitmap : BitmapId::none,
            .at = isShown ? shown.origin() + bit : bit,
            .moment = moment};
}

} // namespace

Rect pixelsOfWord(const BitmapHeader& header, int index) {
    if (header.fault() != BitmapHeader::Fault::none || index < BitmapHeader::size ||
        header.rowBytes() == 0) {
        return {};
    }
    const auto [row, column] = std::div(index - BitmapHeader::size, header.rowBytes() / 2);
    return Rect::sized(column * wordBits, row, wordBits, 1) &
           Rect{0, 0, header.width(), header.height()};
}

PixelProbe::PixelProbe(const Machine& machine, PixelQuery query)
    : machine_(machine), query_(query) {
    if (query_.isInWindow()) {
        black_ = pixelInWindow();
    }
    for (const auto& [id, viewed] : heap().bitmaps) {
        if (viewed.array == query_.array) {
            black_ = pixelIn(viewed.words);
        }
    }
}

bool PixelProbe::pixelIn(std::span<const short> words) const {
    return (static_cast<Word>(words[query_.word]) & bitAt(query_.at.x)) != 0;
}

bool PixelProbe::comesTooLate(Moment moment) const {
    const Moment asked = query_.moment;
    return moment.frame == asked.frame &&
           (moment.calls > asked.calls || (asked.isWrite() && moment.write >= asked.write));
}

void PixelProbe::drew(const DrawCall& call) {
    const Moment moment = counter_.afterCall(machine_.frame().number);
    if (!query_.isInWindow() || call.window != query_.window || !call.area.contains(query_.at) ||
        comesTooLate(moment)) {
        return;
    }
    if (const Effect effect = effectOf(call); effect != Effect::none) {
        add({.moment = moment,
             .call = logCall(call, machine_),
             .after = pixelInWindow(),
             .sets = effect == Effect::sets,
             .source = call.function == DrawFunction::drawBitmap
                           ? std::optional(pixelDrawnAt(query_.at, call, moment))
                           : std::nullopt});
    }
}

void PixelProbe::wrote(const WordWrite& write) {
    const Moment moment = counter_.afterWrite(machine_.frame().number);
    const auto& [to, count, from] = write;
    if (to.array != query_.array || query_.word < to.index || query_.word >= to.index + count ||
        comesTooLate(moment)) {
        return;
    }
    add({.moment = moment,
         .call = {.bitmap = to.bitmap, .at = machine_.callerInProgram().text()},
         .after = pixelIn(to.words),
         .sets = from || touches_.empty() || touches_.back().moment.frame != moment.frame,
         .source = from ? std::optional(pixelCopiedTo(query_, *from, to, moment)) : std::nullopt});
}

void PixelProbe::add(PixelTouch touch) {
    if (touch.sets) {
        touches_.clear();
    } else if (touches_.size() == PixelTouch::historyLimit) {
        touches_.pop_front();
    }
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
