#include "common/wipe.hpp"

#include <kvm/graphics.hpp>

namespace arcade {
namespace {

using kvm::Graphics;

constexpr int steps = 8;
constexpr int stepMillis = 40;

/// How far each curtain has moved after a step.
int travel(Area area, int step) {
    return (area.width + 1) / 2 * step / steps;
}

} // namespace

void closeCurtain(Console& console, Area area) {
    for (int step = 1; step <= steps; ++step) {
        const int width = travel(area, step);
        for (const int x : {area.x, area.right() - width}) {
            Graphics::drawRectangle(x, area.y, width, area.height, Graphics::PLAIN, 0);
        }
        // A fringe of pleats runs ahead of each curtain.
        for (int pleat = 2; pleat <= 5 && step < steps; pleat += 3) {
            for (const int x : {area.x + width + pleat - 1, area.right() - width - pleat - 1}) {
                Graphics::drawRectangle(x, area.y, 2, area.height, Graphics::PLAIN, 0);
            }
        }
        console.tick(stepMillis);
    }
}

void openCurtain(Console& console, const std::function<void()>& paint, Area area) {
    for (int step = 1; step <= steps; ++step) {
        const int width = std::min(2 * travel(area, step), area.width);
        Graphics::setDrawRegion(area.x + (area.width - width) / 2, area.y, width, area.height);
        paint();
        Graphics::resetDrawRegion();
        console.tick(stepMillis);
    }
}

} // namespace arcade
