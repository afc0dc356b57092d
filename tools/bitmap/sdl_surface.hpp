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

/// These two are for SDL_PIXELFORMAT_RGBA32.
inline SdlSurface makeSurface(int width, int height) {
    return own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32));
}
inline SDL_Color& pixelOf(const SDL_Surface& surface, int x, int y) {
    return static_cast<SDL_Color*>(surface.pixels)[y * (surface.pitch / sizeof(SDL_Color)) + x];
}

} // namespace palmkvm::bitmap
