#pragma once

#include "host/layout.hpp"
#include "host/look.hpp"
#include "host/sdl.hpp"

#include <bitset>

namespace palmkvm {

extern const std::string_view skinArt;

/// What the device lies on.
constexpr Color backdrop{0x1B, 0x1E, 0x25};

using ButtonSet = std::bitset<buttons.size()>;

/// The case on the backdrop, with all of its buttons up or all of them down.
sdl::Owned<SDL_Surface> rasteriseSkin(int scale, Look look, bool pressed);

/// The case, rasterised at the very size at which it is shown.
class Skin {
public:
    Skin(SDL_Renderer& renderer, int scale, Look look);

    bool suits(int scale, Look look) const { return scale == scale_ && look == look_; }
    void draw(const Layout& layout, ButtonSet pressed) const;

private:
    SDL_Renderer& renderer_;
    int scale_;
    Look look_;
    sdl::Owned<SDL_Texture> up_;
    sdl::Owned<SDL_Texture> down_;
};

} // namespace palmkvm
