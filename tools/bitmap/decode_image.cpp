#include "bitmap/image_formats.hpp"
#include "bitmap/sdl_surface.hpp"
#include "bitmap/tokens.hpp"

#include <cstdio>
#include <unordered_set>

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

/// An XPM's strings. People type these files, and SDL_image would read a slip as stray pixels.
std::vector<std::string> checkedXpm(std::string_view text) {
    std::vector<Token> strings = tokenize(text);
    std::erase_if(strings, [](const Token& token) { return token.kind != Token::Kind::string; });
    std::vector<std::string> lines;
    lines.reserve(strings.size());
    for (const Token& token : strings) {
        lines.emplace_back(token.text);
    }

    std::size_t width = 0, height = 0, colours = 0, step = 0;
    if (lines.empty() ||
        std::sscanf(lines[0].c_str(), "%6zu %6zu %6zu %1zu", &width, &height, &colours, &step) !=
            4 ||
        std::max({width, height, colours, step}) > 999999 ||
        std::min({width, height, colours, step}) == 0) {
        throw BadArt("an XPM opens with \"WIDTH HEIGHT COLOURS CHARACTERS\"");
    }
    const std::size_t end = 1 + colours + height;
    if (lines.size() < end || (lines.size() > end && !lines[end].starts_with("XPMEXT"))) {
        throw BadArt("{} strings follow the header, which promises {} colours and {} rows",
                     lines.size() - 1, colours, height);
    }
    std::unordered_set<std::string_view> codes;
    for (std::size_t i = 1; i <= colours; ++i) {
        if (lines[i].size() <= step) {
            throw BadArt("line {}: a colour reads like \"# c #000000\"", strings[i].line);
        }
        codes.insert(strings[i].text.substr(0, step));
    }
    for (std::size_t i = 1 + colours; i < end; ++i) {
        const Token& row = strings[i];
        if (row.text.size() != width * step) {
            throw BadArt("line {}: a row of {} characters, not {}", row.line, row.text.size(),
                         width * step);
        }
        for (std::size_t at = 0; at < row.text.size(); at += step) {
            if (!codes.contains(row.text.substr(at, step))) {
                throw BadArt("line {}: \"{}\" has no colour", row.line, row.text.substr(at, step));
            }
        }
    }
    return lines;
}

SDL_Surface* readXpm(std::string_view text) {
    std::vector<std::string> lines = checkedXpm(text);
    std::vector<char*> pointers;
    pointers.reserve(lines.size());
    for (std::string& line : lines) {
        pointers.push_back(line.data());
    }
    return IMG_ReadXPMFromArrayToRGB888(pointers.data());
}

SdlSurface load(ByteSpan bytes, ImageFormat format) {
    if (bytes.empty()) {
        throw BadArt("the file is empty");
    }
    const AllocationCap cap;
    SDL_Surface* const surface =
        format == ImageFormat::xpm
            ? readXpm(asText(bytes))
            : IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1);
    if (surface == nullptr && AllocationCap::reached) {
        throw BadArt("the picture is past the limit of {0}x{0}", Picture::sideLimit);
    }
    return own(surface);
}

} // namespace

Picture decodeImage(ByteSpan bytes, ImageFormat format, Shading shading) {
    const SdlSurface loaded = load(bytes, format);
    Picture picture(loaded->w, loaded->h);
    const SdlSurface colours =
        own(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0));

    // The errors owed to this row and the next, in sixteenths, with a spare at each end.
    std::vector<int> here(picture.width() + 2), below(here.size());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const SDL_Color colour = rowOf<SDL_Color>(*colours, y)[x];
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
