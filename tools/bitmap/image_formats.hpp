#pragma once

// The formats that paint programs read and write.

#include "bitmap/files.hpp"
#include "bitmap/picture.hpp"

namespace palmkvm::bitmap {

enum class ImageFormat { png, gif, bmp, pbm, xpm };

/// How gray and colour become black and white.
struct Shading {
    int threshold = 128; ///< A brightness below this, of 255, is black.
    bool dither = false; ///< Spreads each pixel's error over its neighbours (Floyd-Steinberg).
};

/// 0 to 255.
constexpr int brightness(int red, int green, int blue) {
    return (299 * red + 587 * green + 114 * blue + 500) / 1000;
}

/// XPM is read as such; the others are told apart by their contents.
Picture decodeImage(ByteSpan bytes, ImageFormat format, Shading shading = {});
/// Transparent pixels become white in BMP and PBM.
Bytes encodeImage(const Picture& picture, ImageFormat format);

} // namespace palmkvm::bitmap
