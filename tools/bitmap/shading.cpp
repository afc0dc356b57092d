#include "bitmap/shading.hpp"

#include <algorithm>

namespace palmkvm::bitmap {

ColorImage::ColorImage(int width, int height) : width_(width), height_(height) {
    Picture::checkSize(width, height);
    pixels_.assign(width * height, transparent);
}

Picture shade(const ColorImage& image, Shading shading) {
    Picture picture(image.width(), image.height());
    // The errors owed to this row and the next, in sixteenths, with a spare at each end.
    std::vector<int> here(picture.width() + 2), below(here.size());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Color color = image[{x, y}];
            if (color.alpha < 128) {
                picture[{x, y}] = Ink::clear;
                continue;
            }
            const int wanted = brightness(color) + here[x + 1] / 16;
            const bool black = wanted < shading.threshold;
            picture[{x, y}] = black ? Ink::black : Ink::white;
            if (shading.dither) {
                const int error = wanted - (black ? 0 : 255);
                here[x + 2] += 7 * error;
                below[x] += 3 * error;
                below[x + 1] += 5 * error;
                below[x + 2] += error;
            }
        }
        here.swap(below);
        std::fill(below.begin(), below.end(), 0);
    }
    return picture;
}

} // namespace palmkvm::bitmap
