#pragma once

#include "bitmap/error.hpp"

#include <SDL_image.h>

#include <memory>

namespace palmkvm::bitmap {

using SdlSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// Throws SDL's error for null.
inline SdlSurface own(SDL_Surface* surface) {
    if (surface == nullptr) {
        throw BadArt("{}", SDL_GetError());
    }
    return {surface, SDL_FreeSurface};
}

template <class Pixel>
Pixel* rowOf(const SDL_Surface& surface, int y) {
    return reinterpret_cast<Pixel*>(static_cast<char*>(surface.pixels) + y * surface.pitch);
}

} // namespace palmkvm::bitmap
