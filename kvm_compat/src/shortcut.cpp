#include "drawing.hpp"

#include <kvm/shortcut.hpp>

namespace kvm::detail {

using namespace palmkvm;

static_assert(Shortcut::windowSize == screenSize && Shortcut::copyModes == copyModeCount);

Shortcut shortcut;

void prepareShortcut(Machine& machine) {
    const Raster& raster = machine.display().raster();
    for (int height = 1; height <= screenSize; ++height) {
        shortcut.heightClasses[height - 1] = Raster::heightClass(height);
    }
    shortcut.tally = Machine::oneDrawingCall;
    shortcut.callCost = machine.drawingCost(0).count();
    for (int width = 1; width <= screenSize; ++width) {
        Shortcut::Width& entry = shortcut.widths[width - 1];
        for (int x = 0; x < wordBits; ++x) {
            const Micros cost =
                machine.drawingCost(Touched::allOf(Rect::sized(x, 0, width, 1)).words);
            entry.rowCosts[x] = static_cast<std::uint16_t>(cost.count() - shortcut.callCost);
        }
        for (int mode = 0; mode < std::ssize(entry.fills); ++mode) {
            entry.fills[mode] = raster.fillsOf(width, inkFor<Ink::grayFill>(mode));
        }
        for (int mode = 0; mode < copyModeCount; ++mode) {
            entry.copies[mode] = raster.copiesOf(width, CopyMode{mode});
        }
    }
    aimShortcut(machine.display());
}

void aimShortcut(Display& display) {
    const auto range = [](int start, int end) {
        return Shortcut::Range{static_cast<unsigned>(start),
                               static_cast<std::size_t>(std::max(end - start, 0))};
    };
    for (const WindowId id : {WindowId::screen, WindowId::offscreen}) {
        const Rect clip = display.clip(id);
        shortcut.windows[static_cast<std::size_t>(id)] = {&display.window(id).word(0, 0),
                                                          range(clip.left, clip.right),
                                                          range(clip.top, clip.bottom)};
    }
}

} // namespace kvm::detail
