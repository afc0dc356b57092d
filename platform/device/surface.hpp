#pragma once

#include "device/geometry.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace palmkvm {

/// Sixteen pixels. The top bit is the leftmost, and 1 is black.
using Word = std::uint16_t;
constexpr int wordBits = 16;

constexpr Word bitAt(int x) {
    return static_cast<Word>(0x8000 >> (x % wordBits));
}

enum class FrameHash : std::uint64_t {};

/// A 160x160 window, white at first. It is stored as ten columns, each a word wide, so that one
/// vector holds 16x16 pixels and a sprite is a few vectors, not one a row.
class Surface {
public:
    static constexpr int columns = screenSize / wordBits;
    /// The words from one column to the next. The spare ones take a vector that overhangs.
    static constexpr int stride = screenSize + 32;

    Word& word(int column, int y) { return words_[index(column, y)]; }
    const Word& word(int column, int y) const { return words_[index(column, y)]; }

    bool pixel(Point p) const { return (word(p.x / wordBits, p.y) & bitAt(p.x)) != 0; }
    void setPixel(Point p, bool black) {
        Word& pixels = word(p.x / wordBits, p.y);
        pixels = static_cast<Word>(black ? pixels | bitAt(p.x) : pixels & ~bitAt(p.x));
    }

    /// XXH3 of the 1,600 little-endian words, row by row. Recordings hold these, so it must never
    /// change.
    FrameHash hash() const;

    bool operator==(const Surface&) const = default;

private:
    static constexpr std::ptrdiff_t index(std::ptrdiff_t column, int y) {
        return (column + 1) * stride + y;
    }

    // The kernel reaches one column before the first and two after the last, and leaves them white.
    alignas(64) std::array<Word, (columns + 3) * stride> words_{};
};

} // namespace palmkvm
