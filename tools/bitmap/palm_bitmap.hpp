#pragma once

// Palm OS bitmaps, as in a .palm file or a resource. One may be a family: the same picture at
// several depths and densities, one after another.

#include "bitmap/palm_compression.hpp"
#include "bitmap/shading.hpp"

namespace palmkvm::bitmap {

/// Among the header's flags, from version 2.
constexpr int palmTransparencyFlag = 0x2000;

struct PalmEncoding {
    Compression compression = Compression::none;
    int version = 0; ///< The lowest to write, up to 2. RLE and PackBits raise it to 2.
};

/// The format has no signature, so this asks whether the header's numbers are possible.
bool beginsAsPalmBitmap(ByteSpan bytes);

/// Versions 0 to 3, at any depth. Of a family it takes the lowest density, and there the one-bit
/// member or else the first. Pixels of its transparent colour are clear.
Picture decodePalm(ByteSpan bytes, Shading shading = {});
Bytes encodePalm(const Picture& picture, PalmEncoding encoding = {});

} // namespace palmkvm::bitmap
