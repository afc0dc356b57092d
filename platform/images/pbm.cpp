// Apart from the other encoders, since it needs no library and so builds for the page.

#include "images/encoders.hpp"

#include <fmt/format.h>

namespace palmkvm {

Bytes encodePbm(const IndexedImage& image) {
    const std::string header = fmt::format("P4\n{} {}\n", image.width, image.height);
    Bytes file(header.begin(), header.end());
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (x % 8 == 0) {
                file.push_back(0);
            }
            if (brightness(image.palette[image.pixels[y * image.width + x]]) < 128) {
                file.back() |= static_cast<std::uint8_t>(0x80 >> x % 8);
            }
        }
    }
    return file;
}

} // namespace palmkvm
