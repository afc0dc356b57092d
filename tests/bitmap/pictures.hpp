#pragma once

#include "bitmap/picture_file.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

#include <random>

namespace palmkvm::bitmap {

using doctest::Contains;
using test::Workshop;

/// Rows of '#', '.' and, for transparent, ' '.
inline Picture drawn(const std::vector<std::string_view>& rows) {
    Picture picture(static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size()));
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            picture[{x, y}] = static_cast<Ink>(std::string_view(".# ").find(rows[y].at(x)));
        }
    }
    return picture;
}

inline doctest::String toString(const Picture& picture) {
    return std::string(asText(encodeImage(picture, ImageFormat::xpm))).c_str();
}

/// In runs, with some rows repeated, so that compression has something to find.
inline Picture randomPicture(std::mt19937& random, int width, int height,
                             bool transparency = false) {
    Picture picture(width, height);
    Ink ink = Ink::black;
    for (int y = 0; y < height; ++y) {
        const bool repeats = y > 0 && random() % 4 == 0;
        const unsigned run = 1U << random() % 12;
        for (int x = 0; x < width; ++x) {
            ink = random() % run == 0 ? static_cast<Ink>(random() % (transparency ? 3 : 2)) : ink;
            picture[{x, y}] = repeats ? picture[{x, y - 1}] : ink;
        }
    }
    return picture;
}

} // namespace palmkvm::bitmap
