#pragma once

// Everything that moves. Writing these into the terrain's Bitmaps would take a shift and a mask for
// every word, which is far too slow, so they are copied to the screen from the offscreen window.
// Nothing is ever erased: the next frame's terrain covers it all.

#include "common/sprites.hpp"
#include "rules/world.hpp"

namespace warp {

void drawFigures(const World& world);

inline void drawCentred(const kvm::Sprite& sprite, Point at, kvm::Site site = kvm::Site::here()) {
    arcade::drawSprite(sprite, at.x - sprite.width / 2, at.y - sprite.height / 2, site);
}

} // namespace warp
