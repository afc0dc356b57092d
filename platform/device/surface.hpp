#pragma once

#include "device/geometry.hpp"

#include <array>
#include <cstdint>

namespace palmkvm {

/// Sixteen pixels. The top bit is the leftmost, and 1 is black.
using Word = std::uint16_t;
constexpr int wordBits = 16;

constexpr Word bitAt(int x) {
    return static_cast<Word>(0x8000 >> (x % wordBits));
}

enum class FrameHash : std::uint64_t {};

/// A 160x160 window, white at first. A row is one 256-bit vector of which ten lanes are used, so
/// the raster kernel handles a row in one operation and a Bitmap's words need no swapping.
class Surface {
public:
    static constexpr int stride = 16;
    static constexpr int usedWords = screenSize / wordBits;

    Word* row(int y) { return &words_[(y + 1) * stride]; }
    const Word* row(int y) const { return &words_[(y + 1) * stride]; }

    bool pixel(Point p) const { return (row(p.y)[p.x / wordBits] & bitAt(p.x)) != 0; }
    void setPixel(Point p, bool black) {
        Word& word = row(p.y)[p.x / wordBits];
        word = static_cast<Word>(black ? word | bitAt(p.x) : word & ~bitAt(p.x));
    }

    /// XXH3 of the 1,600 little-endian words. Recordings hold these, so it must never change.
    FrameHash hash() const;

    bool operator==(const Surface&) const = default;

private:
    // A spare row at either end takes the kernel's shifted loads.
    alignas(32) std::array<Word, (screenSize + 2) * stride> words_{};
};

} // namespace palmkvm
