#pragma once

// Where things lie in the window or on the page. All of it is in the display's pixels, unless it
// says otherwise.

#include "handheld/face.hpp"

namespace palmkvm {

struct Size {
    int width = 0;
    int height = 0;
    bool operator==(const Size&) const = default;
};

/// The case, in LCD pixels, as art/skin.svg draws it.
constexpr Size skinSize{200, 312};
constexpr Point lcdOnSkin{20, 26};

struct Arrangement {
    bool skin = true;
    bool panel = false;
};

/// How much of the device is drawn. In a large window the case gives way to the LCD, and its
/// buttons stand in two wings beside it.
enum class Casing { none, whole, wings };

/// A button's place on art/skin.svg.
Rect placeOnSkin(Button button);

class Layout {
public:
    /// `density` is pixels to a point of the desktop. It sizes the window's own text.
    Layout(Size output, Arrangement arrangement, int density = 1);

    /// The output that is just large enough for an LCD of this scale, with no panel.
    static Size sizeFor(int scale, bool skin, int density = 1);

    /// The reverse: the largest scale that fits.
    static int scaleFor(Size output, bool skin, int density = 1);

    Casing casing() const { return casing_; }
    /// Each LCD pixel is a square of this side.
    int scale() const { return scale_; }
    /// The same for the skin's pixels, which narrow wings make smaller.
    int skinScale() const { return skinScale_; }
    int textScale() const { return textScale_; }
    /// All but the panel. It holds the device above the status strip.
    Rect column() const { return column_; }
    Rect strip() const { return strip_; }
    Rect panel() const { return panel_; }
    Rect lcd() const { return place(screenBounds); }
    /// The case, or the wings and all between them. Empty without the skin, as is each button.
    Rect skin() const;
    Rect button(Button button) const;

    Face face() const;

    bool operator==(const Layout&) const = default;

private:
    Rect place(Rect onDigitizer) const;

    void spreadWings(Size output, int density);

    Casing casing_;
    int scale_ = 1;
    int skinScale_ = 1;
    int textScale_ = 1;
    Rect column_;
    Rect strip_;
    Rect panel_;
    Point origin_; ///< Of the LCD.
};

/// The pixel at a point of the window, on a display of any density.
Point toPixels(Point point, Size window, Size output);

} // namespace palmkvm
