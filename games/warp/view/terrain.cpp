#include "view/terrain.hpp"

#include "common/bitmap_words.hpp"

#include <kvm/graphics.hpp>

namespace warp {
namespace {

using arcade::blankPicture;
using arcade::headerWords;
using kvm::Array;

constexpr int blocksAcrossASet = 8;
constexpr int columnsInABitmap = field.width / blockSize;
constexpr int stepsToAColumn = blockSize / scrollStep;
/// The screen shows parts of eleven columns, so the twelfth is the nearest that is hidden.
constexpr int columnsAhead = columnsInABitmap + 1;

static_assert(groundRows == stepsToAColumn + 1, "one step in each column copies two blocks");

/// A block is sixteen words, one above another. Blocks lie on word boundaries, so there is nothing
/// to shift or mask.
void copyWords(const Array<short>& blockSet, Block block, const Array<short>& picture, int first,
               int wordsInARow) {
    const int number = static_cast<int>(block);
    const int source = headerWords + number / blocksAcrossASet * blocksAcrossASet * blockSize +
                       number % blocksAcrossASet;
    for (int y = 0; y < blockSize; ++y) {
        picture[headerWords + first + y * wordsInARow] = blockSet[source + y * blocksAcrossASet];
    }
}

} // namespace

Terrain::Terrain()
    : words_{blankPicture(field.width, field.height), blankPicture(field.width, field.height)},
      bitmaps_{kvm::Bitmap(words_[0]), kvm::Bitmap(words_[1])} {}

void Terrain::begin(const Ground& ground, const Array<short>& blockSet) {
    blockSet_ = blockSet;
    stale_.clear();
    for (int column = 0; column < columnsAhead; ++column) {
        for (int row = 0; row < groundRows; ++row) {
            copyBlock(ground, {column, row});
        }
    }
    buildAhead(ground, 0);
}

void Terrain::draw(int scroll) const {
    const int left = scroll / field.width % 2;
    const int x = -(scroll % field.width);
    kvm::Graphics::drawBitmap(x, 0, bitmaps_[left]);
    kvm::Graphics::drawBitmap(x + field.width, 0, bitmaps_[1 - left]);
}

void Terrain::buildAhead(const Ground& ground, int scroll) {
    const int column = scroll / blockSize + columnsAhead;
    const int step = scroll / scrollStep % stepsToAColumn;
    copyBlock(ground, {column, step});
    if (step == stepsToAColumn - 1) {
        copyBlock(ground, {column, groundRows - 1});
    } else if (!stale_.empty()) {
        copyBlock(ground, stale_.takeFirst());
    }
}

void Terrain::copyBlock(const Ground& ground, Cell cell) {
    const Array<short>& picture = words_[cell.column / columnsInABitmap % 2];
    const int first = cell.row * blockSize * columnsInABitmap + cell.column % columnsInABitmap;
    copyWords(blockSet_, ground.at(cell), picture, first, columnsInABitmap);
}

kvm::Bitmap pictureOf(Block block, const Array<short>& blockSet) {
    const Array<short> words = blankPicture(blockSize, blockSize);
    copyWords(blockSet, block, words, 0, 1);
    return kvm::Bitmap(words);
}

} // namespace warp
