#pragma once

// Sprites and tiles, packed into one image for the offscreen window.

#include "bitmap/image_formats.hpp"
#include "bitmap/packing.hpp"
#include "bitmap/sheet_file.hpp"

namespace palmkvm::bitmap {

struct PlacedImage {
    Rect place;   ///< In the sheet.
    Point offset; ///< Within its cell.
};

/// What one line of a .sheet file names.
struct SheetEntry {
    std::string name;
    bool sprite = false; ///< Or else a tile or a space.
    bool strip = false;  ///< Has `cell=`, and so is an array.
    Rect cell;
    std::vector<PlacedImage> images; ///< A cell at a time; for a sprite, OR and then AND.

    /// Such as "bat[2] AND".
    std::string label(std::size_t image) const;
};

struct Sheet {
    static constexpr std::size_t imageLimit = 4096;

    /// As wide as the window, and as high as its entries reach.
    Picture picture{screenSize, 0};
    std::vector<SheetEntry> entries;
    Room room;
    std::vector<Path> sources; ///< Every file that went into it.
};

/// Files in `lines` are found from `folder`. Throws with a list of what does not fit.
Sheet packSheet(std::span<const SheetLine> lines, const Path& folder, Shading shading = {},
                Sheet base = {});
Sheet loadSheet(const Path& path, Shading shading = {});

} // namespace palmkvm::bitmap
