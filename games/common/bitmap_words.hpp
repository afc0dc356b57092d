#pragma once

// The array under a Bitmap that a game builds for itself.

#include <kvm/array.hpp>

namespace arcade {

/// What comes before the rows: width, height, bytes a row and five zeros.
constexpr int headerWords = 8;

/// A white picture, whose rows are each as few words as hold `width` pixels.
inline kvm::Array<short> blankPicture(int width, int height) {
    const int rowWords = (width + 15) / 16;
    kvm::Array<short> words(headerWords + rowWords * height);
    words[0] = width;
    words[1] = height;
    words[2] = rowWords * 2;
    return words;
}

} // namespace arcade
