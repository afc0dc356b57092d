#pragma once

#include "handheld/input_map.hpp"
#include "handheld/skin_svg.hpp"
#include "host/sdl.hpp"

namespace palmkvm {

/// `skinSvg`, on its ground.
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
