#pragma once

// Moving objects, copied from a sheet in the offscreen window. There is no transparency, so a
// sprite takes two copies: OR sets its black pixels, then AND clears its white ones. Black goes
// first because the screen has no second buffer, and the figure should be on it for longest.

#include <kvm/art.hpp>
#include <kvm/graphics.hpp>

namespace arcade {

/// Puts a sheet in the offscreen window. The only way there is through the screen, which is left
/// black: load sheets while a curtain is closed.
inline void loadSheet(const kvm::Array<short>& sheet, kvm::Site site = kvm::Site::here()) {
    using G = kvm::Graphics;
    G::drawBitmap(0, 0, kvm::Bitmap(sheet), site);
    G::copyOffScreenRegion(0, 0, 160, 160, 0, 0, G::OVERWRITE, G::ONSCREEN_WINDOW,
                           G::OFFSCREEN_WINDOW, site);
    G::drawRectangle(0, 0, 160, 160, G::PLAIN, 0, site);
}

inline void drawTile(const kvm::Tile& tile, int x, int y, int mode = kvm::Graphics::OVERWRITE,
                     kvm::Site site = kvm::Site::here()) {
    using G = kvm::Graphics;
    G::copyOffScreenRegion(tile.x, tile.y, tile.width, tile.height, x, y, mode, G::OFFSCREEN_WINDOW,
                           G::ONSCREEN_WINDOW, site);
}

/// One of a sprite's two images, for a cell whose top left corner is at (x, y).
inline void drawImage(const kvm::SpriteImage& image, int x, int y, int mode,
                      kvm::Site site = kvm::Site::here()) {
    if (image.width > 0) {
        drawTile({image.x, image.y, image.width, image.height}, x + image.offsetX,
                 y + image.offsetY, mode, site);
    }
}

inline void drawSprite(const kvm::Sprite& sprite, int x, int y,
                       kvm::Site site = kvm::Site::here()) {
    drawImage(sprite.orImage, x, y, kvm::Graphics::OR, site);
    drawImage(sprite.andImage, x, y, kvm::Graphics::AND, site);
}

} // namespace arcade
