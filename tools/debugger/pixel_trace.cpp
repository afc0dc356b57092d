#include "debugger/pixel_trace.hpp"

#include "debugger/describe.hpp"
#include "replay/history/search.hpp"

#include <algorithm>

namespace palmkvm {
namespace {

/// Enough for a pixel that has been scrolled across the screen and back.
constexpr std::size_t hopLimit = 2 * screenSize + 8;

} // namespace

const PixelTouch* PixelHop::decider() const {
    const auto changer =
        std::find_if(touches.rbegin(), touches.rend(),
                     [](const PixelTouch& touch) { return touch.before != touch.after; });
    return changer != touches.rend()                  ? &*changer
           : !touches.empty() && touches.front().sets ? &touches.front()
                                                      : nullptr;
}

std::vector<PixelHop> tracePixel(const Timeline& timeline, const PixelQuery& pixel) {
    std::vector<PixelHop> hops;
    for (std::optional<PixelQuery> next = pixel; next && hops.size() < hopLimit;) {
        auto touches = pixelHistory(timeline, *next);
        if (!touches) {
            break;
        }
        hops.push_back({*next, std::move(*touches)});
        const PixelTouch* const decider = hops.back().decider();
        next = decider != nullptr ? sourceOf(*decider, next->at) : std::nullopt;
    }
    return hops;
}

} // namespace palmkvm
