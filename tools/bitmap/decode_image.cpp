#include "bitmap/error.hpp"
#include "bitmap/image_formats.hpp"
#include "bitmap/xpm.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <memory>

namespace palmkvm::bitmap {
namespace {

/// While it lives, SDL gets no block larger than the largest picture. SDL_image has no size limit
/// of its own, and would clear the gigabytes that a header claims.
class AllocationCap {
public:
    AllocationCap() {
        reached = false;
        SDL_GetMemoryFunctions(&malloc_, &calloc_, &realloc_, &free_);
        SDL_SetMemoryFunctions(allocate, calloc_, realloc_, free_);
    }
    ~AllocationCap() { SDL_SetMemoryFunctions(malloc_, calloc_, realloc_, free_); }
    AllocationCap(const AllocationCap&) = delete;
    AllocationCap& operator=(const AllocationCap&) = delete;

    static inline bool reached = false;

private:
    static void* allocate(std::size_t size) {
        constexpr std::size_t cap =
            sizeof(SDL_Color) * Picture::sideLimit * (Picture::sideLimit + 1);
        reached = reached || size > cap;
        return size > cap ? nullptr : malloc_(size);
    }

    static inline SDL_malloc_func malloc_;
    static inline SDL_calloc_func calloc_;
    static inline SDL_realloc_func realloc_;
    static inline SDL_free_func free_;
};

auto ownSurface(SDL_Surface* surface) {
    if (surface == nullptr && AllocationCap::reached) {
        throw BadArt("the picture is past the limit of {0}x{0}", Picture::sideLimit);
    }
    if (surface == nullptr) {
        throw BadArt("{}", SDL_GetError());
    }
    return std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>(surface, SDL_FreeSurface);
}

ColorImage readWithSdl(ByteSpan bytes) {
    const AllocationCap cap;
    const auto loaded = ownSurface(
        IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    ColorImage image(loaded->w, loaded->h);
    const auto rgba = ownSurface(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0));
    for (int y = 0; y < image.height() && image.width() > 0; ++y) {
        std::copy_n(static_cast<const Color*>(rgba->pixels) + y * rgba->pitch / sizeof(Color),
                    image.width(), &image[{0, y}]);
    }
    return image;
}

} // namespace

std::optional<ImageFormat> imageFormatOf(ByteSpan bytes) {
    const std::string_view text = asText(bytes);
    const auto has = [&](std::size_t at, std::string_view anyOf) {
        return at < text.size() && anyOf.find(text[at]) != std::string_view::npos;
    };
    using namespace std::string_view_literals;
    if (text.starts_with("\x89PNG")) {
        return ImageFormat::png;
    }
    if (text.starts_with("GIF87a") || text.starts_with("GIF89a")) {
        return ImageFormat::gif;
    }
    if (text.starts_with("\xFF\xD8\xFF")) {
        return ImageFormat::jpeg;
    }
    // A database opens with its name, so these two short signatures need more: the length of one
    // of BMP's headers, and the start of a number or a comment.
    if (text.starts_with("BM") && has(14, "\x0C\x28\x34\x38\x40\x6C\x7C") && has(15, "\0"sv)) {
        return ImageFormat::bmp;
    }
    if (has(0, "P") && has(1, "123456") && has(2, " \t\r\n#") && has(3, " \t\r\n#0123456789")) {
        return ImageFormat::pbm;
    }
    return beginsAsXpm(text) ? std::optional(ImageFormat::xpm) : std::nullopt;
}

Picture decodeImage(ByteSpan bytes, ImageFormat format, Shading shading) {
    switch (format) {
    case ImageFormat::png:
        return shade(readPng(bytes), shading);
    case ImageFormat::gif:
        return shade(readGif(bytes), shading);
    case ImageFormat::xpm:
        return shade(readXpm(asLimitedText(bytes)), shading);
    default:
        return shade(readWithSdl(bytes), shading);
    }
}

} // namespace palmkvm::bitmap
