#pragma once

// The field without its figures, kept in a Bitmap. Nothing can be read back from the screen, so
// this is where the pixels under a figure come from when it moves on. Nothing draws onto a Bitmap
// either: pieces of art are shifted and masked into its words.

#include "common/bitmap_words.hpp"
#include "rules/maze.hpp"

#include <kvm/bitmap.hpp>

namespace webtrouble {

using arcade::headerWords;

constexpr Area fieldArea{0, 0, arcade::screenSize, 146};
constexpr int textureRows = 15;

class Backdrop {
public:
    /// The border and the night sky, with the maze's streets and its plain textures on them. This
    /// takes over half a second, which is why it is done once a level and then only amended.
    explicit Backdrop(const Maze& maze);

    /// Each of these amends the Bitmap, and returns the part that it changed.
    Area clearStreet(Position position);
    /// Gives rows `from` to `to` of a cell their exposed look.
    Area expose(Cell cell, int texture, int from, int to);

    void draw(kvm::Site site = kvm::Site::here()) const;
    /// Costs only the words inside `area`. The caller resets the draw region afterwards.
    void drawPart(Area area, kvm::Site site = kvm::Site::here()) const;

private:
    Area stampStreet(const kvm::Array<short>& look, Position position);
    Area stampTexture(const kvm::Array<short>& look, Cell cell, int texture, int from, int to);
    Area stamp(const kvm::Array<short>& picture, Area piece, Point to);

    kvm::Array<short> words_;
    kvm::Bitmap bitmap_;
};

} // namespace webtrouble
