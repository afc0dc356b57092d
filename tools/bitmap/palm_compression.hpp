#pragma once

// The three ways in which a Palm bitmap's rows may be compressed.

#include "bitmap/picture.hpp"
#include "device/big_endian.hpp"

namespace palmkvm::bitmap {

/// With the numbers that a header gives them.
enum class Compression { scanline, rle, packBits, none = 255 };

struct RowLayout {
    int rowBytes;
    int height;
    int depth; ///< At 16 bits a pixel, PackBits counts pixels and not bytes.
};

/// Gives at least the layout's bytes, or throws.
Bytes expandRows(BigEndianReader& in, Compression compression, RowLayout layout);
/// For up to 8 bits a pixel. `above` is empty for the top row.
void appendCompressedRow(ByteSpan row, ByteSpan above, Compression compression, Bytes& out);

} // namespace palmkvm::bitmap
