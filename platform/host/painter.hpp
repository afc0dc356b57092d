#pragma once

#include "handheld/lcd.hpp"
#include "handheld/look.hpp"
#include "host/sdl.hpp"

namespace palmkvm {

namespace palette {
constexpr Color text{0xEE, 0xF2, 0xF8};
constexpr Color dim{0x9A, 0xA4, 0xB6};
constexpr Color accent{0xFF, 0xB4, 0x54};
constexpr Color card{0x12, 0x15, 0x1B, 0xF4};
constexpr Color highlight{0x3D, 0x47, 0x5B};
constexpr Color alarm{0x6E, 0x1C, 0x1C, 0xF8};
} // namespace palette

/// Draws the window's own boxes and text, the latter in the device's font. It works in font pixels
/// within an area of the output.
class Painter {
public:
    Painter(SDL_Renderer& renderer, Rect area, int scale)
        : renderer_(renderer), area_(area), scale_(scale) {}

    int width() const { return area_.width() / scale_; }
    int height() const { return area_.height() / scale_; }

    void fill(Rect rect, Color color) const;
    /// A box with a thin edge.
    void card(Rect rect, Color color) const;
    /// A screen's worth of shades, stretched over `rect`.
    void picture(const Shades& shades, Look look, Rect rect) const;
    /// Returns the x at which the text ends.
    int text(std::string_view utf8, Point at, Color color) const;

private:
    SDL_Rect toOutput(Rect rect) const;
    void use(Color color) const;

    SDL_Renderer& renderer_;
    Rect area_;
    int scale_;
};

} // namespace palmkvm
