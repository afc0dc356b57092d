#include "host/painter.hpp"

#include "device/charset.hpp"
#include "device/font.hpp"
#include "device/surface.hpp"

#include <vector>

namespace palmkvm {

SDL_Rect Painter::toOutput(Rect rect) const {
    return {area_.left + rect.left * scale_, area_.top + rect.top * scale_, rect.width() * scale_,
            rect.height() * scale_};
}

void Painter::use(Color color) const {
    SDL_SetRenderDrawBlendMode(&renderer_,
                               color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&renderer_, color.red, color.green, color.blue, color.alpha);
}

void Painter::fill(Rect rect, Color color) const {
    use(color);
    const SDL_Rect output = toOutput(rect);
    SDL_RenderFillRect(&renderer_, &output);
}

void Painter::card(Rect rect, Color color) const {
    fill(rect, color);
    use(palette::highlight);
    const SDL_Rect output = toOutput(rect);
    SDL_RenderDrawRect(&renderer_, &output);
}

void Painter::picture(const Shades& shades, Look look, Rect rect) const {
    std::array<Uint32, 256> ramp{};
    for (int shade = 0; shade < std::ssize(ramp); ++shade) {
        const Color color = info(look).color(shade);
        ramp[shade] = color.red << 16 | color.green << 8 | color.blue;
    }
    std::vector<Uint32> pixels(shades.size());
    std::transform(shades.begin(), shades.end(), pixels.begin(),
                   [&](std::uint8_t shade) { return ramp[shade]; });
    const auto texture =
        sdl::own(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC,
                                   screenSize, screenSize),
                 "draw the LCD");
    const SDL_Rect to = toOutput(rect);
    SDL_SetTextureScaleMode(texture.get(),
                            to.w < screenSize ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), screenSize * sizeof(Uint32));
    SDL_RenderCopy(&renderer_, texture.get(), nullptr, &to);
}

int Painter::text(std::string_view utf8, Point at, Color color) const {
    std::vector<SDL_Rect> dots;
    for (const char16_t character : toUtf16(utf8)) {
        const Glyph& glyph = font[toPalmCode(character).value_or(0)];
        for (int y = 0; y < fontHeight; ++y) {
            for (int x = 0; x < glyph.advance; ++x) {
                if ((glyph.rows[y] & bitAt(x)) != 0) {
                    dots.push_back(toOutput(Rect::sized(at.x + x, at.y + y, 1, 1)));
                }
            }
        }
        at.x += glyph.advance;
    }
    if (!dots.empty()) {
        use(color);
        SDL_RenderFillRects(&renderer_, dots.data(), static_cast<int>(dots.size()));
    }
    return at.x;
}

} // namespace palmkvm
