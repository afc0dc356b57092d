#pragma once

// Where the build has put a game's images in its offscreen sheet. See docs/art.md.

namespace kvm {

/// A rectangle of a sheet that holds an opaque image, or room to work in.
struct Tile {
    int x, y, width, height;
};

/// A rectangle of a sheet, trimmed to the pixels that matter, and where it lies within its sprite.
/// Its size is 0x0 where there are no such pixels.
struct SpriteImage {
    int x, y, width, height;
    int offsetX, offsetY;
};

/// A figure with transparency, drawn by two copies from the offscreen window.
struct Sprite {
    int width, height;
    SpriteImage orImage;  ///< 1 at the black pixels alone: copy it with Graphics::OR.
    SpriteImage andImage; ///< 0 at the white pixels alone: copy it with Graphics::AND.
};

} // namespace kvm
