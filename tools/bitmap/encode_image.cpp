#include "bitmap/image_formats.hpp"
#include "bitmap/sdl_surface.hpp"

#include <cgif.h>

#include <array>

namespace palmkvm::bitmap {
namespace {

/// By Ink.
constexpr std::array<SDL_Color, 3> palette{
    {{255, 255, 255, 255}, {0, 0, 0, 255}, {255, 255, 255, 0}}};

SdlSurface toSurface(const Picture& picture) {
    SdlSurface surface = makeSurface(picture.width(), picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            pixelOf(*surface, x, y) = palette[static_cast<int>(picture[{x, y}])];
        }
    }
    return picture.has(Ink::clear)
               ? std::move(surface)
               : own(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0));
}

Bytes saveWithSdl(const Picture& picture, int (*save)(SDL_Surface*, SDL_RWops*, int)) {
    // Room for rows that do not compress, and for headers.
    Bytes bytes((picture.width() + 2) * picture.height() * sizeof(SDL_Color) + 65536);
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> memory(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (save(toSurface(picture).get(), memory.get(), 0) != 0) {
        throw BadArt("{}", SDL_GetError());
    }
    bytes.resize(SDL_RWtell(memory.get()));
    return bytes;
}

Bytes encodeGif(const Picture& picture) {
    // cgif takes the first colour for the transparent one, so these run backwards from Ink::clear.
    std::array<std::uint8_t, 9> colours{255, 255, 255, 0, 0, 0, 255, 255, 255};
    Bytes indices;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            indices.push_back(static_cast<std::uint8_t>(2 - static_cast<int>(picture[{x, y}])));
        }
    }
    // It writes transparency only for what it takes to be an animation.
    constexpr std::uint32_t transparent =
        CGIF_ATTR_HAS_TRANSPARENCY | CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_LOOP;
    Bytes bytes;
    CGIF_Config config{.pGlobalPalette = colours.data(),
                       .attrFlags = picture.has(Ink::clear) ? transparent : 0,
                       .width = static_cast<std::uint16_t>(picture.width()),
                       .height = static_cast<std::uint16_t>(picture.height()),
                       .numGlobalPaletteEntries = 3,
                       .pWriteFn =
                           [](void* context, const std::uint8_t* data, std::size_t size) {
                               Bytes& to = *static_cast<Bytes*>(context);
                               to.insert(to.end(), data, data + size);
                               return 0;
                           },
                       .pContext = &bytes};
    CGIF_FrameConfig frame{.pImageData = indices.data()};
    CGIF* const gif = cgif_newgif(&config);
    if (gif == nullptr || (cgif_addframe(gif, &frame), cgif_close(gif)) != CGIF_OK) {
        throw BadArt("the GIF could not be encoded");
    }
    return bytes;
}

std::string encodePbm(const Picture& picture) {
    std::string text = fmt::format("P4\n{} {}\n", picture.width(), picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        const Bytes row = packedRow(picture, y);
        text.append(row.begin(), row.begin() + (picture.width() + 7) / 8);
    }
    return text;
}

std::string encodeXpm(const Picture& picture) {
    const bool clear = picture.has(Ink::clear);
    std::string text = fmt::format("/* XPM */\nstatic char *picture[] = {{\n\"{} {} {} 1\",\n"
                                   "\". c #FFFFFF\",\n\"# c #000000\"{}",
                                   picture.width(), picture.height(), clear ? 3 : 2,
                                   clear ? ",\n\"  c None\"" : "");
    for (int y = 0; y < picture.height(); ++y) {
        text += ",\n\"";
        for (int x = 0; x < picture.width(); ++x) {
            text += ".# "[static_cast<int>(picture[{x, y}])];
        }
        text += '"';
    }
    return text + "\n};\n";
}

Bytes bytesOf(const std::string& text) {
    return {text.begin(), text.end()};
}

} // namespace

Bytes encodeImage(const Picture& picture, ImageFormat format) {
    if (picture.bounds().empty()) {
        throw BadArt("a picture of {}x{} has no pixels to write", picture.width(),
                     picture.height());
    }
    switch (format) {
    case ImageFormat::png:
        return saveWithSdl(picture, IMG_SavePNG_RW);
    case ImageFormat::bmp:
        return saveWithSdl(picture.orImage(), SDL_SaveBMP_RW);
    case ImageFormat::gif:
        return encodeGif(picture);
    case ImageFormat::pbm:
        return bytesOf(encodePbm(picture));
    case ImageFormat::xpm:
        break;
    }
    return bytesOf(encodeXpm(picture));
}

} // namespace palmkvm::bitmap
