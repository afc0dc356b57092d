#pragma once

// The games' look in type and frames: a bold face for headings and figures, and panels.

#include "common/area.hpp"

#include <kvm/site.hpp>

#include <string>
#include <string_view>

namespace arcade {

enum class Ink { black, white };
enum class Align { left, centre, right };

/// How a line is set. `x` is its left end, its middle or its right end. The paper under it is
/// painted too, in the other colour.
struct Style {
    Ink ink = Ink::black;
    Align align = Align::left;
    int scale = 1; ///< For the bold face: 1 or 2.
};

/// The bold face has capitals, digits and `!'+,-./:<>?*`, where `*` is a times sign; small letters
/// are set as capitals. Every digit is `boldDigitWidth` wide, spacing included.
constexpr int boldHeight = 7;
constexpr int boldDigitWidth = 7;
int boldWidth(std::string_view text);
/// Sets the line in one Bitmap, which takes about 0.6 ms a letter, or 1.2 ms at twice the size.
void drawBold(std::string_view text, int x, int y, Style style = {},
              kvm::Site site = kvm::Site::here());

/// The system font, 11 pixels a line. The text is UTF-8, and a line feed starts a new line.
constexpr int lineHeight = 11;
void drawText(std::string_view text, int x, int y, Style style = {},
              kvm::Site site = kvm::Site::here());

void fill(Area area, Ink ink, kvm::Site site = kvm::Site::here());

/// A white panel in a frame that stands clear of any background; the frame reaches `panelMargin`
/// outside `area`. A heading goes in a black band, `panelBand` high, along the top of `area`.
constexpr int panelMargin = 4;
constexpr int panelBand = 13;
void drawPanel(Area area, std::string_view heading = {}, kvm::Site site = kvm::Site::here());

} // namespace arcade
