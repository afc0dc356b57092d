#include "bitmap/error.hpp"
#include "bitmap/image_formats.hpp"

#include <png.h>

#include <memory>

namespace palmkvm::bitmap {

ColorImage readPng(ByteSpan bytes) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> release(&png, png_image_free);
    const auto require = [&](int succeeded) {
        if (succeeded == 0) {
            throw BadArt("a damaged PNG: {}", static_cast<const char*>(png.message));
        }
    };
    require(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
    ColorImage image(static_cast<int>(png.width), static_cast<int>(png.height));
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // or 16-bit samples would be taken for linear
    require(png_image_finish_read(&png, nullptr, &image[{0, 0}], 0, nullptr));
    return image;
}

} // namespace palmkvm::bitmap
