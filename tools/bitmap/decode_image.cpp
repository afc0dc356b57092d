#include "bitmap/image_formats.hpp"
#include "bitmap/xpm.hpp"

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

SdlSurface load(ByteSpan bytes) {
    if (bytes.empty()) {
        throw BadArt("the file is empty");
    }
    const AllocationCap cap;
    SDL_Surface* const surface =
        IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1);
    if (surface == nullptr && AllocationCap::reached) {
        throw BadArt("the picture is past the limit of {0}x{0}", Picture::sideLimit);
    }
    return own(surface);
}

} // namespace

Picture decodeImage(ByteSpan bytes, ImageFormat format, Shading shading) {
    const SdlSurface loaded = format == ImageFormat::xpm ? readXpm(asText(bytes)) : load(bytes);
    Picture picture(loaded->w, loaded->h);
    const SdlSurface colours =
        own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0));

    // The errors owed to this row and the next, in sixteenths, with a spare at each end.
    std::vector<int> here(picture.width() + 2), below(here.size());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const SDL_Color colour = pixelOf(*colours, x, y);
            if (colour.a < 128) {
                picture[{x, y}] = Ink::clear;
                continue;
            }
            const int wanted = brightness(colour.r, colour.g, colour.b) + here[x + 1] / 16;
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
        std::ranges::fill(below, 0);
    }
    return picture;
}

} // namespace palmkvm::bitmap
