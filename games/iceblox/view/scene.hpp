#pragma once

// The screen in play. It keeps its pixels, so a frame only mends the places where a figure stood or
// a block changed, and then copies the figures on again from the offscreen window.

#include "view/layout.hpp"
#include "view/status.hpp"

#include <kvm/bitmap.hpp>

#include <span>

namespace iceblox {

class Scene {
public:
    /// Takes up a level's rink, and drops the animations of the last. Call it on a black screen.
    void begin(int level);
    /// Paints the whole screen, within the draw region.
    void drawAll(const World& world);
    /// Call after each tick, with the draw region on the rink.
    void update(const World& world);

private:
    struct Effect {
        std::span<const kvm::Sprite> film; ///< From the picture that shows now.
        Area area;
    };
    static constexpr int maxEffects = 6;

    void drawFigures(const World& world);

    kvm::Bitmap rink_;
    StatusStrip status_;
    arcade::Pool<Effect, maxEffects> effects_;
    /// Where the last frame drew over the field, but for the penguin.
    arcade::Pool<Area, World::maxSliders + World::maxFlames + maxEffects> covered_;
    const kvm::Sprite* penguinLook_ = nullptr;
    Position penguinAt_;
};

/// Lets flames come in from behind the walls.
void clipToRink();

} // namespace iceblox
