#include "host/skin.hpp"

#include <SDL_image.h>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace palmkvm {
namespace {

std::string hex(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

sdl::Owned<SDL_Texture> textureOf(SDL_Renderer& renderer, int scale, Look look, bool pressed) {
    return sdl::own(
        SDL_CreateTextureFromSurface(&renderer, rasteriseSkin(scale, look, pressed).get()),
        "draw the skin");
}

} // namespace

sdl::Owned<SDL_Surface> rasteriseSkin(int scale, Look look, bool pressed) {
    std::string svg(skinArt);
    boost::replace_all(svg, hex(info(Look::tinted).paper), hex(info(look).paper));
    if (pressed) {
        boost::replace_all(svg, R"(display="none")", "");
    }
    const Size size{skinSize.width * scale, skinSize.height * scale};
    const auto stream =
        sdl::own(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), "read the skin");
    const auto art =
        sdl::own(IMG_LoadSizedSVG_RW(stream.get(), size.width, size.height), "read the skin");

    // Opaque, so that a renderer with no GPU can simply copy it.
    auto flat = sdl::own(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888),
        "draw the skin");
    SDL_FillRect(flat.get(), nullptr,
                 SDL_MapRGB(flat->format, backdrop.red, backdrop.green, backdrop.blue));
    SDL_BlitSurface(art.get(), nullptr, flat.get(), nullptr);
    return flat;
}

Skin::Skin(SDL_Renderer& renderer, int scale, Look look)
    : renderer_(renderer), scale_(scale), look_(look), up_(textureOf(renderer, scale, look, false)),
      down_(textureOf(renderer, scale, look, true)) {}

void Skin::draw(const Layout& layout, ButtonSet pressed) const {
    const SDL_Rect whole = sdl::toSdl(layout.skin());
    SDL_RenderCopy(&renderer_, up_.get(), nullptr, &whole);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        if (pressed[i]) {
            const Rect place = layout.button(buttons[i].button);
            const SDL_Rect from = sdl::toSdl(place.moved({-whole.x, -whole.y}));
            const SDL_Rect to = sdl::toSdl(place);
            SDL_RenderCopy(&renderer_, down_.get(), &from, &to);
        }
    }
}

} // namespace palmkvm
