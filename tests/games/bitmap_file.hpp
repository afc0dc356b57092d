#pragma once

// For the manual's pictures of Bitmaps that are never on the screen whole. See tools/pictures.

#include "common/bitmap_words.hpp"
#include "device/heap.hpp"

#include <fstream>

namespace arcade::test {

/// Writes a Bitmap of the running game as a PBM file. Its width must be a multiple of 16.
inline void saveBitmap(palmkvm::BitmapId bitmap, const std::string& path) {
    const std::span<const short> words = palmkvm::heap().bitmaps.at(bitmap).words;
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    file << "P4\n" << words[0] << ' ' << words[1] << '\n';
    for (const short word : words.subspan(headerWords)) {
        file << static_cast<char>(word >> 8) << static_cast<char>(word);
    }
    file.close();
}

} // namespace arcade::test
