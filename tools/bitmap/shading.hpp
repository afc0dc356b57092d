#pragma once

// How gray and colour become black and white.

#include "bitmap/picture.hpp"
#include "images/color.hpp"

namespace palmkvm::bitmap {

constexpr Color transparent{255, 255, 255, 0};

constexpr Color rgb(unsigned red, unsigned green, unsigned blue) {
    return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green),
            static_cast<std::uint8_t>(blue)};
}

/// What a decoder gives.
class ColorImage {
public:
    /// All transparent. Throws for a size that no Picture may have.
    ColorImage(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    /// The rows follow one another in memory, from the top.
    Color& operator[](Point p) { return pixels_[p.y * width_ + p.x]; }
    Color operator[](Point p) const { return pixels_[p.y * width_ + p.x]; }

private:
    int width_;
    int height_;
    std::vector<Color> pixels_;
};

struct Shading {
    int threshold = 128; ///< A brightness below this, of 255, is black.
    bool dither = false; ///< Spreads each pixel's error over its neighbours (Floyd-Steinberg).
};

/// A pixel that is less than half opaque is clear.
Picture shade(const ColorImage& image, Shading shading);

} // namespace palmkvm::bitmap
