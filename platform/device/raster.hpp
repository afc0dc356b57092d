#pragma once

// The three operations that all drawing comes down to. Callers clip.

#include "device/modes.hpp"

#include <span>
#include <string_view>

namespace palmkvm {

/// A Bitmap's rows of words. The kernel reads whole vectors, so the word before the first row and
/// `slack` words after the last must be memory that the owner holds.
struct BitmapRows {
    static constexpr int slack = 32;
    const Word* words;
    int stride;
};

/// The operations, compiled for one instruction set. An area is not empty and lies within the
/// surface, and `from` is the source's pixel for its top left corner.
struct Raster {
    /// The source may be the surface itself: an overlapping copy acts as if it were read first.
    using Copy = void (*)(const Surface& source, Point from, Surface& to, Rect area);
    using Paste = void (*)(BitmapRows source, Point from, Surface& to, Rect area);
    using Fill = void (*)(Surface& to, Rect area);

    std::string_view name;
    std::array<Copy, copyModeCount> copiers;
    Paste paste;
    std::array<Fill, inkCount> fillers;

    void copy(const Surface& source, Point from, Surface& to, Rect area, CopyMode mode) const {
        copiers[static_cast<std::size_t>(mode)](source, from, to, area);
    }
    void fill(Surface& to, Rect area, Ink ink) const {
        fillers[static_cast<std::size_t>(ink)](to, area);
    }
};

/// The variants that this processor can run, the fastest first.
std::span<const Raster> rasterVariants();

} // namespace palmkvm
