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

    const kvm::Sprite* body;
    int facing = 1;
    Step step = Step::still;
};
void drawFigure(const Pose& pose, Point feet);
/// The same for one of the hero's bodies, on his own legs.
void drawHeroFigure(const Pose& pose, Point feet);

/// The cells of art::cast::hero. The first three are followed by their mirror images.
namespace heroCell {
constexpr int upright = 0, striding = 2, throwing = 4, caught = 6, cheering = 7;
}

/// What shows of the hero above a cover.
void drawHeroPeeking(int facing, Point feet);

/// Colleagues take turns between two looks, by `variety`.
void drawPerson(const Person& person, int ground, int variety, int frame);
void drawHero(const Climb& climb, int ground);
/// Marks the hero. It goes on top of all, since he may be behind furniture and people.
void drawPointer(const Climb& climb, int ground);
void drawMemo(const Memo& memo, int ground);
void drawPrize(const Prize& prize, int ground, int frame);

} // namespace ladder
