#include "view/backdrop.hpp"

#include "webtrouble_art.hpp"

#include <kvm/graphics.hpp>
#include <kvm/system.hpp>

namespace webtrouble {
namespace {

using kvm::Array;
using kvm::Graphics;

constexpr int wordBits = 16;
constexpr int rowWords = fieldArea.width / wordBits;

constexpr int streetWidth = 6;
constexpr Point halfStreet{streetWidth / 2, streetWidth / 2};
constexpr int textureWidth = cellWidth - streetWidth;
static_assert(textureRows == cellHeight - streetWidth);

// A street picture is one cell with its crossing at the top left. These cut it into a piece for
// each position: the crossing, then the steps along the top and down the side.
constexpr std::array<int, stepsAcross + 1> cutsAcross{0, streetWidth, 9, 13, 17, cellWidth};
constexpr std::array<int, stepsDown + 1> cutsDown{0, streetWidth, 14, cellHeight};

Array<short> copyOf(const Array<short>& picture) {
    Array<short> copy(picture.length());
    kvm::System::arraycopy(picture, 0, copy, 0, picture.length());
    return copy;
}

/// A word as the top half of 32 bits, where a piece can be shifted across two words at once.
std::uint32_t widened(short word) {
    return static_cast<std::uint32_t>(word) << wordBits;
}

} // namespace

Backdrop::Backdrop(const Maze& maze) : words_(copyOf(art::border)), bitmap_(words_) {
    for (int y = firstPosition.y; y <= lastPosition.y; ++y) {
        for (int x = firstPosition.x; x <= lastPosition.x; ++x) {
            if (maze.isStreet({x, y})) {
                stampStreet(maze.hasDot({x, y}) ? art::plainStreet : art::clearedStreet, {x, y});
            }
        }
    }
    for (const Cell cell : allCells) {
        if (maze.texture(cell) != gap) {
            stampTexture(art::plainTextures, cell, maze.texture(cell), 0, textureRows);
        }
    }
}

Area Backdrop::clearStreet(Position position) {
    return stampStreet(art::clearedStreet, position);
}

Area Backdrop::expose(Cell cell, int texture, int from, int to) {
    return stampTexture(art::exposedTextures, cell, texture, from, to);
}

void Backdrop::draw(kvm::Site site) const {
    Graphics::drawBitmap(0, 0, bitmap_, site);
}

void Backdrop::drawPart(Area area, kvm::Site site) const {
    Graphics::setDrawRegion(area.x, area.y, area.width, area.height, site);
    draw(site);
}

Area Backdrop::stampStreet(const Array<short>& look, Position position) {
    const int across = (position.x - firstPosition.x) % stepsAcross;
    const int down = (position.y - firstPosition.y) % stepsDown;
    const Point cut{cutsAcross[across], cutsDown[down]};
    const Area piece{cut.x, cut.y, cutsAcross[across + 1] - cut.x, cutsDown[down + 1] - cut.y};
    const Point crossing = pixelOf({position.x - across, position.y - down});
    return stamp(look, piece, crossing - halfStreet + cut);
}

/// The textures of one look stand in a column, from number 1 down.
Area Backdrop::stampTexture(const Array<short>& look, Cell cell, int texture, int from, int to) {
    return stamp(look, {0, (texture - 1) * textureRows + from, textureWidth, to - from},
                 pixelOf(cornerOf(cell)) + halfStreet + Point{0, from});
}

/// A piece is at most a word wide, so each of its rows comes from one word or two, and goes to one
/// or two. Array accesses are what takes the time, so a second word is touched only where the
/// piece reaches it.
Area Backdrop::stamp(const Array<short>& picture, Area piece, Point to) {
    const int pictureWords = picture[2] / 2; // The header gives bytes a row.
    const int fromShift = piece.x % wordBits;
    const int toShift = to.x % wordBits;
    const std::uint32_t mask = ~(~0U >> piece.width) >> toShift;
    const auto merge = [this](int index, std::uint32_t bits, std::uint32_t within) {
        words_[index] = static_cast<short>((words_[index] & ~within) | (bits & within));
    };

    int source = headerWords + piece.y * pictureWords + piece.x / wordBits;
    int target = headerWords + to.y * rowWords + to.x / wordBits;
    for (int row = 0; row < piece.height; ++row, source += pictureWords, target += rowWords) {
        std::uint32_t bits = widened(picture[source]);
        if (fromShift + piece.width > wordBits) {
            bits |= widened(picture[source + 1]) >> wordBits;
        }
        bits = bits << fromShift >> toShift;
        merge(target, bits >> wordBits, mask >> wordBits);
        if (toShift + piece.width > wordBits) {
            merge(target + 1, bits, mask);
        }
    }
    return {to.x, to.y, piece.width, piece.height};
}

} // namespace webtrouble
