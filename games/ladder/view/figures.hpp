#pragma once

// Everything that moves, copied from the offscreen window. A point is the middle of a figure's
// feet.

#include "rules/climb.hpp"

#include <kvm/art.hpp>

namespace ladder {

/// How far above the feet a sign floats.
constexpr int overhead = 25;

/// Stands a sprite on a point.
void drawOn(const kvm::Sprite& sprite, Point base);

/// How a figure is put together for one frame.
struct Pose {
    enum class Step { still, stride, passing };
    enum class Legs { trousers, heels };

    const kvm::Sprite* body;
    int facing = 1;
    Step step = Step::still;
    Legs legs = Legs::trousers;
};
void drawFigure(const Pose& pose, Point feet);

/// The cells of art::cast::hero. The first four are followed by their mirror images.
namespace heroCell {
constexpr int upright = 0, striding = 2, throwing = 4, peeking = 6, caught = 8, cheering = 9;
}

/// Colleagues take turns between two looks, by `variety`.
void drawPerson(const Person& person, int ground, int variety, int frame);
void drawHero(const Climb& climb, int ground);
void drawMemo(const Memo& memo, int ground);
void drawPrize(const Prize& prize, int ground, int frame);

} // namespace ladder
