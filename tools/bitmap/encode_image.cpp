#include "bitmap/error.hpp"
#include "bitmap/image_formats.hpp"
#include "bitmap/xpm.hpp"
#include "images/encoders.hpp"

namespace palmkvm::bitmap {
namespace {

IndexedImage indexed(const Picture& picture) {
    IndexedImage image{picture.width(), picture.height(), {rgb(0, 0, 0), rgb(255, 255, 255)}};
    if (picture.has(Ink::clear)) {
        image.palette.insert(image.palette.begin(), transparent);
    }
    // The palette ends with the first Ink.
    const std::size_t last = image.palette.size() - 1;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            image.pixels.push_back(
                static_cast<std::uint8_t>(last - static_cast<std::size_t>(picture[{x, y}])));
        }
    }
    return image;
}

} // namespace

Bytes encodeImage(const Picture& picture, ImageFormat format) {
    if (picture.bounds().empty()) {
        throw BadArt("a picture of {}x{} has no pixels to write", picture.width(),
                     picture.height());
    }
    switch (format) {
    case ImageFormat::png:
        return encodePng(indexed(picture));
    case ImageFormat::gif:
        return encodeGif(indexed(picture));
    case ImageFormat::bmp:
        return encodeBmp(indexed(picture.orImage()));
    case ImageFormat::pbm:
        return encodePbm(indexed(picture));
    case ImageFormat::xpm:
        return bytesOf(writeXpm(picture));
    case ImageFormat::jpeg:
        break;
    }
    throw BadArt("JPEG would blur one-bit art");
}

} // namespace palmkvm::bitmap
