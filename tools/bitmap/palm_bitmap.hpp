#pragma once

// Palm OS bitmaps of versions 0 to 2, as in a .palm file or a resource.

#include "bitmap/files.hpp"
#include "bitmap/picture.hpp"

namespace palmkvm::bitmap {

/// All but `none` have the header's numbers.
enum class Compression { scanline, rle, packBits, none };

struct PalmEncoding {
    Compression compression = Compression::none;
    int version = 0; ///< The lowest to write. RLE and PackBits raise it to 2.
};

/// The one-bit member of a family. A transparent index is ignored, as drawBitmap is opaque.
Picture decodePalm(ByteSpan bytes);
Bytes encodePalm(const Picture& picture, PalmEncoding encoding = {});

} // namespace palmkvm::bitmap
