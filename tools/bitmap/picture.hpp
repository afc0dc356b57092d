#pragma once

#include "device/bytes.hpp"
#include "device/geometry.hpp"

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

namespace palmkvm::bitmap {

using ByteSpan = std::span<const std::uint8_t>;

enum class Ink : std::uint8_t { white, black, clear };

/// A Bitmap's array: eight words of header, then the rows.
using Words = std::vector<short>;

/// Black, white and transparent pixels: what every format is converted through.
class Picture {
public:
    static constexpr int sideLimit = 4096;

    /// Throws for a side that is negative or past the limit, as the constructor does.
    static void checkSize(int width, int height);

    Picture() = default;
    Picture(int width, int height, Ink ink = Ink::white);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }
    Ink operator[](Point p) const { return pixels_[p.y * width_ + p.x]; }
    Ink& operator[](Point p) { return pixels_[p.y * width_ + p.x]; }

    bool has(Ink ink) const;
    /// The smallest rectangle around the pixels of that ink; all zero where there are none.
    Rect boundsOf(Ink ink) const;
    Picture cropped(Rect area) const;
    void paste(const Picture& part, Point at);

    /// Black at the black pixels alone, and white at the white pixels alone.
    Picture orImage() const { return filled(Ink::white); }
    Picture andImage() const { return filled(Ink::black); }

    bool operator==(const Picture&) const = default;
    bool operator<(const Picture& other) const {
        return std::tie(width_, height_, pixels_) <
               std::tie(other.width_, other.height_, other.pixels_);
    }

private:
    Picture filled(Ink forClear) const;

    int width_ = 0;
    int height_ = 0;
    std::vector<Ink> pixels_;
};

/// A row as the Palm holds it: an even number of bytes, top bit leftmost, 1 for black.
/// Transparent pixels become white, here and in `toWords`.
Bytes packedRow(const Picture& picture, int y);
/// `rows` holds at least `height` rows of `rowBytes`, each of at least `width` bits.
Picture unpackRows(ByteSpan rows, int width, int height, int rowBytes);

Words toWords(const Picture& picture);

} // namespace palmkvm::bitmap
