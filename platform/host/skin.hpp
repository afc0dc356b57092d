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

/// The case on the backdrop, or for wings the buttons alone, all of them up or all of them down.
sdl::Owned<SDL_Surface> rasteriseSkin(int scale, Look look, bool pressed,
                                      Casing casing = Casing::whole);

/// The case, rasterised at the very size at which it is shown.
class Skin {
public:
    Skin(SDL_Renderer& renderer, const Layout& layout, Look look);

    bool suits(const Layout& layout, Look look) const {
        return layout.skinScale() == scale_ && layout.casing() == casing_ && look == look_;
    }
    void draw(const Layout& layout, ButtonSet pressed) const;

private:
    SDL_Renderer& renderer_;
    int scale_;
    Casing casing_;
    Look look_;
    sdl::Owned<SDL_Texture> up_;
    sdl::Owned<SDL_Texture> down_;
};

} // namespace palmkvm
