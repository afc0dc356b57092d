#pragma once

#include "common/bitmap_words.hpp"

namespace ladder {

using Words = kvm::Array<short>;
using arcade::headerWords;

/// A picture of any shape, as the two masks that the build makes of it.
struct Piece {
    Piece(const Words& orImage, const Words& andImage)
        : black(orImage), notWhite(andImage), width(orImage[0]), height(orImage[1]) {}

    Words black;    ///< 1 at its black pixels alone.
    Words notWhite; ///< 0 at its white pixels alone.
    int width;
    int height;
};

} // namespace ladder
