#include "handheld/layout.hpp"

#include "device/font.hpp"

namespace palmkvm {
namespace {

constexpr int stripHeight = 2 * fontHeight + 4; // two lines, before scaling

Size deviceSize(bool skin) {
    return skin ? skinSize : Size{screenSize, screenSize};
}

int textScaleFor(int scale, int density) {
    return std::max(std::min(scale, 2 * density), scale / 2);
}

// In the skin's pixels.
constexpr int wingWidth = 36, wingBezel = 3;

/// Which wing a button is in, and how far down the LCD its row has its middle.
struct WingPlace {
    bool onLeft;
    int middle;
};

WingPlace placeInWing(Button button) {
    constexpr std::array<WingPlace, buttons.size()> places{{
        {true, 78},   // up, which meets
        {true, 78},   // down
        {true, 114},  // hard1
        {true, 145},  // hard2
        {false, 145}, // hard3
        {false, 114}, // hard4
        {true, 43},   // menu
        {false, 14},  // calc
        {true, 14},   // home
        {false, 43},  // find
        {false, 78},  // power
    }};
    return places[static_cast<std::size_t>(button)];
}

Rect enlarged(Rect rect, int scale) {
    return {rect.left * scale, rect.top * scale, rect.right * scale, rect.bottom * scale};
}

int floorDivide(int value, int by) {
    return value / by - (value % by < 0 ? 1 : 0);
}

} // namespace

Rect placeOnSkin(Button button) {
    switch (button) {
    case Button::up:
        return Rect::sized(86, 262, 28, 20);
    case Button::down:
        return Rect::sized(86, 282, 28, 20);
    case Button::hard1:
        return Rect::sized(15, 262, 30, 30);
    case Button::hard2:
        return Rect::sized(51, 266, 30, 30);
    case Button::hard3:
        return Rect::sized(119, 266, 30, 30);
    case Button::hard4:
        return Rect::sized(155, 262, 30, 30);
    case Button::power:
        return Rect::sized(155, 8, 27, 11);
    default:
        return info(button).silkScreen.moved(lcdOnSkin);
    }
}

Size Layout::sizeFor(int scale, bool skin, int density) {
    const Size device = deviceSize(skin);
    return {device.width * scale,
            device.height * scale + stripHeight * textScaleFor(scale, density)};
}

int Layout::scaleFor(Size output, bool skin, int density) {
    for (int scale = 1;; ++scale) {
        const Size larger = sizeFor(scale + 1, skin, density);
        if (larger.width > output.width || larger.height > output.height) {
            return scale;
        }
    }
}

Layout::Layout(Size output, Arrangement arrangement, int density)
    : casing_(arrangement.skin && !arrangement.panel ? Casing::whole : Casing::none) {
    const bool cased = casing_ == Casing::whole;
    scale_ = skinScale_ = scaleFor(
        {arrangement.panel ? output.width / 3 : output.width, output.height}, cased, density);
    if (cased) {
        spreadWings(output, density);
    }
    textScale_ = textScaleFor(scale_, density);

    // Around the LCD's top left corner.
    const Rect device = casing_ == Casing::none ? lcd() : skin();
    const int height = device.height() + stripHeight * textScale_;
    column_ = {0, 0, arrangement.panel ? device.width() : output.width, output.height};
    panel_ = {column_.right, 0, output.width, output.height};
    const Point corner{(column_.width() - device.width()) / 2,
                       arrangement.panel ? 0 : (output.height - height) / 2};
    origin_ = corner - device.origin();
    strip_ = {0, corner.y + device.height(), column_.right, corner.y + height};
}

/// Goes over to wings, if that makes the LCD larger and the window is not the shape of the case.
void Layout::spreadWings(Size output, int density) {
    for (int scale = scaleFor(output, false, density); scale > scale_; --scale) {
        const int spareHeight = output.height - sizeFor(scale, false, density).height;
        const int spareWidth = output.width - screenSize * scale;
        const int wingScale = std::min(scale, spareWidth / (2 * (wingWidth + wingBezel)));
        const bool fills =
            3 * screenSize * scale >= 2 * output.height || output.width > output.height;
        if (wingScale >= 1 && spareHeight >= 2 * wingBezel * wingScale && fills) {
            casing_ = Casing::wings;
            scale_ = scale;
            skinScale_ = wingScale;
        }
    }
}

Rect Layout::place(Rect onDigitizer) const {
    return enlarged(onDigitizer, scale_).moved(origin_);
}

Rect Layout::skin() const {
    if (casing_ == Casing::wings) {
        const Rect glass = lcd().grown(wingBezel * skinScale_);
        const int wing = wingWidth * skinScale_;
        return {glass.left - wing, glass.top, glass.right + wing, glass.bottom};
    }
    return casing_ == Casing::whole
               ? place(Rect::sized(-lcdOnSkin.x, -lcdOnSkin.y, skinSize.width, skinSize.height))
               : Rect{};
}

Rect Layout::button(Button button) const {
    const Rect art = enlarged(placeOnSkin(button), skinScale_);
    if (casing_ != Casing::wings) {
        return casing_ == Casing::whole ? art.moved(skin().origin()) : Rect{};
    }
    const auto [onLeft, middle] = placeInWing(button);
    const int wing = wingWidth * skinScale_;
    const int above = button == Button::up     ? art.height()
                      : button == Button::down ? 0
                                               : art.height() / 2;
    return Rect::sized((onLeft ? skin().left : skin().right - wing) + (wing - art.width()) / 2,
                       origin_.y + middle * scale_ - above, art.width(), art.height());
}

Face Layout::face() const {
    Face face{lcd()};
    for (const ButtonInfo& each : buttons) {
        if (const Rect area = button(each.button); !area.empty()) {
            face.controls.push_back({actionOf(each.button), area});
        }
    }
    return face;
}

Point toPixels(Point point, Size window, Size output) {
    return {floorDivide(point.x * output.width, std::max(window.width, 1)),
            floorDivide(point.y * output.height, std::max(window.height, 1))};
}

} // namespace palmkvm
