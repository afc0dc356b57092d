#include "bitmap/picture.hpp"

#include "bitmap/error.hpp"
#include "device/bitmap_header.hpp"

#include <algorithm>

namespace palmkvm::bitmap {
namespace {

int rowBytesOf(const Picture& picture) {
    return (picture.width() + wordBits - 1) / wordBits * 2;
}

std::uint8_t bitInByte(int x) {
    return static_cast<std::uint8_t>(0x80 >> x % 8);
}

} // namespace

void Picture::checkSize(int width, int height) {
    if (std::min(width, height) < 0 || std::max(width, height) > sideLimit) {
        throw BadArt("a picture of {0}x{1} is outside the limit of {2}x{2}", width, height,
                     sideLimit);
    }
}

Picture::Picture(int width, int height, Ink ink) : width_(width), height_(height) {
    checkSize(width, height);
    pixels_.assign(width * height, ink);
}

bool Picture::has(Ink ink) const {
    return std::find(pixels_.begin(), pixels_.end(), ink) != pixels_.end();
}

Rect Picture::boundsOf(Ink ink) const {
    Rect box{width_, height_, 0, 0};
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if ((*this)[{x, y}] == ink) {
                box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1),
                       y + 1};
            }
        }
    }
    return box.empty() ? Rect{} : box;
}

Picture Picture::cropped(Rect area) const {
    Picture part(area.width(), area.height());
    part.paste(*this, Point{} - area.origin());
    return part;
}

void Picture::paste(const Picture& part, Point at) {
    const Rect area = part.bounds().moved(at) & bounds();
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            (*this)[{x, y}] = part[Point{x, y} - at];
        }
    }
}

Picture Picture::filled(Ink forClear) const {
    Picture opaque = *this;
    std::replace(opaque.pixels_.begin(), opaque.pixels_.end(), Ink::clear, forClear);
    return opaque;
}

Bytes packedRow(const Picture& picture, int y) {
    Bytes row(rowBytesOf(picture));
    for (int x = 0; x < picture.width(); ++x) {
        if (picture[{x, y}] == Ink::black) {
            row[x / 8] |= bitInByte(x);
        }
    }
    return row;
}

Picture unpackRows(ByteSpan rows, int width, int height, int rowBytes) {
    Picture picture(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if ((rows[y * rowBytes + x / 8] & bitInByte(x)) != 0) {
                picture[{x, y}] = Ink::black;
            }
        }
    }
    return picture;
}

Words toWords(const Picture& picture) {
    Words words{static_cast<short>(picture.width()), static_cast<short>(picture.height()),
                static_cast<short>(rowBytesOf(picture))};
    words.resize(BitmapHeader::size);
    for (int y = 0; y < picture.height(); ++y) {
        const Bytes row = packedRow(picture, y);
        for (std::size_t i = 0; i < row.size(); i += 2) {
            words.push_back(static_cast<short>(row[i] << 8 | row[i + 1]));
        }
    }
    return words;
}

} // namespace palmkvm::bitmap
