#include "host/skin.hpp"

#include "host/painter.hpp"

#include <SDL_image.h>

namespace palmkvm {
namespace {

sdl::Owned<SDL_Texture> textureOf(SDL_Renderer& renderer, const Layout& layout, Look look,
                                  bool pressed) {
    return sdl::own(
        SDL_CreateTextureFromSurface(
            &renderer, rasteriseSkin(layout.skinScale(), look, pressed, layout.casing()).get()),
        "draw the skin");
}

} // namespace

sdl::Owned<SDL_Surface> rasteriseSkin(int scale, Look look, bool pressed, Casing casing) {
    const std::string svg = skinSvg(look, pressed, casing);
    const Size size{skinSize.width * scale, skinSize.height * scale};
    const auto stream =
        sdl::own(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), "read the skin");
    const auto art =
        sdl::own(IMG_LoadSizedSVG_RW(stream.get(), size.width, size.height), "read the skin");

    // Opaque, so that a renderer with no GPU can simply copy it.
    auto flat = sdl::own(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888),
        "draw the skin");
    const Color ground = casing == Casing::wings ? wingColor : backdrop;
    SDL_FillRect(flat.get(), nullptr,
                 SDL_MapRGB(flat->format, ground.red, ground.green, ground.blue));
    SDL_BlitSurface(art.get(), nullptr, flat.get(), nullptr);
    return flat;
}

Skin::Skin(SDL_Renderer& renderer, const Layout& layout, Look look)
    : renderer_(renderer), scale_(layout.skinScale()), casing_(layout.casing()), look_(look),
      up_(textureOf(renderer, layout, look, false)),
      down_(textureOf(renderer, layout, look, true)) {}

void Skin::draw(const Layout& layout, ButtonSet pressed) const {
    const Rect all = layout.skin();
    if (casing_ == Casing::whole) {
        const SDL_Rect whole = sdl::toSdl(all);
        SDL_RenderCopy(&renderer_, up_.get(), nullptr, &whole);
    } else {
        const Painter painter(renderer_, {0, 0, all.right, all.bottom}, 1);
        const Rect bezel = layout.lcd().grown(layout.lcd().top - all.top);
        painter.fill({all.left, all.top, bezel.left, all.bottom}, wingColor);
        painter.fill({bezel.right, all.top, all.right, all.bottom}, wingColor);
        painter.fill(bezel, palette::highlight);
        painter.fill(layout.lcd().grown(scale_), info(look_).paper);
    }
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        if (pressed[i] || casing_ == Casing::wings) {
            const Rect art = placeOnSkin(buttons[i].button);
            const SDL_Rect from{art.left * scale_, art.top * scale_, art.width() * scale_,
                                art.height() * scale_};
            const SDL_Rect to = sdl::toSdl(layout.button(buttons[i].button));
            SDL_RenderCopy(&renderer_, (pressed[i] ? down_ : up_).get(), &from, &to);
        }
    }
}

} // namespace palmkvm
