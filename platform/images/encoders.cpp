#include "images/encoders.hpp"

#include <SDL_image.h>
#include <cgif.h>
#include <fmt/format.h>

#include <sstream>
#include <stdexcept>

namespace palmkvm {
namespace {

Bytes saveWithSdl(const IndexedImage& image, int (*save)(SDL_Surface*, SDL_RWops*, int)) {
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint8_t*>(image.pixels.data()),
                                           image.width, image.height, 8, image.width,
                                           SDL_PIXELFORMAT_INDEX8),
        SDL_FreeSurface);
    std::vector<SDL_Color> palette;
    palette.reserve(image.palette.size());
    for (const Color color : image.palette) {
        palette.push_back({color.red, color.green, color.blue, color.alpha});
    }
    // SDL writes only to memory of a fixed size: room for colours that do not compress, and
    // headers.
    Bytes file((image.width + 2) * image.height * sizeof(SDL_Color) + 65536);
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromMem(file.data(), static_cast<int>(file.size())), SDL_RWclose);
    if (!surface || !stream ||
        SDL_SetPaletteColors(surface->format->palette, palette.data(), 0,
                             static_cast<int>(palette.size())) != 0 ||
        save(surface.get(), stream.get(), 0) != 0) {
        throw std::runtime_error(fmt::format("cannot encode the picture: {}", SDL_GetError()));
    }
    return {file.begin(), file.begin() + SDL_RWtell(stream.get())};
}

int appendToStream(void* out, const std::uint8_t* bytes, std::size_t count) {
    static_cast<std::ostream*>(out)->write(reinterpret_cast<const char*>(bytes),
                                           static_cast<std::streamsize>(count));
    return 0;
}

void requireEncoded(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("cannot encode the GIF");
    }
}

} // namespace

Bytes encodePng(const IndexedImage& image) {
    return saveWithSdl(image, IMG_SavePNG_RW);
}

Bytes encodeBmp(const IndexedImage& image) {
    return saveWithSdl(image, SDL_SaveBMP_RW);
}

Bytes encodeGif(const IndexedImage& image) {
    std::ostringstream out;
    GifEncoder encoder(out, image, GifEncoder::Kind::still);
    encoder.add(image);
    encoder.finish();
    const std::string file = out.str();
    return {file.begin(), file.end()};
}

GifEncoder::GifEncoder(std::ostream& out, const IndexedImage& model, Kind kind)
    : kind_(kind), gif_(nullptr, cgif_close) {
    Bytes palette;
    for (const Color color : model.palette) {
        palette.insert(palette.end(), {color.red, color.green, color.blue});
    }
    CGIF_Config config{.pGlobalPalette = palette.data(),
                       .width = static_cast<std::uint16_t>(model.width),
                       .height = static_cast<std::uint16_t>(model.height),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(model.palette.size()),
                       .pWriteFn = appendToStream,
                       .pContext = &out};
    if (kind == Kind::loop) {
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    } else if (model.palette.at(0).alpha == 0) {
        // cgif writes transparency only for what it takes to be an animation.
        config.attrFlags = CGIF_ATTR_HAS_TRANSPARENCY | CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_LOOP;
    }
    gif_.reset(cgif_newgif(&config));
    requireEncoded(gif_ != nullptr);
}

void GifEncoder::add(const IndexedImage& frame, std::uint16_t centiseconds) {
    CGIF_FrameConfig config{.pImageData = const_cast<std::uint8_t*>(frame.pixels.data()),
                            .delay = centiseconds};
    if (kind_ == Kind::loop) {
        config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    }
    requireEncoded(cgif_addframe(gif_.get(), &config) == CGIF_OK);
}

void GifEncoder::finish() {
    requireEncoded(cgif_close(gif_.release()) == CGIF_OK);
}

} // namespace palmkvm
