#pragma once

// The two kinds of array that a program makes a Bitmap of.

#include "bitmap/picture.hpp"

namespace palmkvm::bitmap {

using Elements = std::span<const std::int32_t>;

/// Strict enough to tell a Bitmap's short array from a table of other numbers.
bool opensWithHeader(Elements shorts);

/// As `new Bitmap(shorts)` and `new Bitmap(widthInBytes, bytes)`. Both throw for a bad size.
Picture fromShorts(Elements shorts);
Picture fromBytes(Elements bytes, int widthInBytes);

} // namespace palmkvm::bitmap
