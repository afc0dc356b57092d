#include "host/layout.hpp"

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

/// On the digitizer's plane, which the real buttons lie outside of.
Rect placeOf(Button button) {
    const auto onSkin = [](int x, int y, int width, int height) {
        return Rect::sized(x - lcdOnSkin.x, y - lcdOnSkin.y, width, height);
    };
    switch (button) {
    case Button::up:
        return onSkin(86, 262, 28, 20);
    case Button::down:
        return onSkin(86, 282, 28, 20);
    case Button::hard1:
        return onSkin(15, 262, 30, 30);
    case Button::hard2:
        return onSkin(51, 266, 30, 30);
    case Button::hard3:
        return onSkin(119, 266, 30, 30);
    case Button::hard4:
        return onSkin(155, 262, 30, 30);
    case Button::power:
        return onSkin(155, 8, 27, 11);
    default:
        return info(button).silkScreen;
    }
}

int floorDivide(int value, int by) {
    return value / by - (value % by < 0 ? 1 : 0);
}

} // namespace

Size Layout::sizeFor(int scale, bool skin, int density) {
    const Size device = deviceSize(skin);
    return {device.width * scale,
            device.height * scale + stripHeight * textScaleFor(scale, density)};
}

Layout::Layout(Size output, Arrangement arrangement, int density)
    : hasSkin_(arrangement.skin && !arrangement.panel) {
    const auto fits = [&](int scale) {
        const Size needed = sizeFor(scale, hasSkin_, density);
        return needed.width <= (arrangement.panel ? output.width / 3 : output.width) &&
               needed.height <= output.height;
    };
    while (fits(scale_ + 1)) {
        ++scale_;
    }
    textScale_ = textScaleFor(scale_, density);

    const Size needed = sizeFor(scale_, hasSkin_, density);
    column_ = {0, 0, arrangement.panel ? needed.width : output.width, output.height};
    panel_ = {column_.right, 0, output.width, output.height};
    const Point corner{(column_.width() - needed.width) / 2,
                       arrangement.panel ? 0 : (output.height - needed.height) / 2};
    origin_ = hasSkin_ ? corner + Point{lcdOnSkin.x * scale_, lcdOnSkin.y * scale_} : corner;
    const int bottom = corner.y + needed.height;
    strip_ = {0, bottom - stripHeight * textScale_, column_.right, bottom};
}

Rect Layout::place(Rect onDigitizer) const {
    return Rect{onDigitizer.left * scale_, onDigitizer.top * scale_, onDigitizer.right * scale_,
                onDigitizer.bottom * scale_}
        .moved(origin_);
}

Rect Layout::skin() const {
    return hasSkin_
               ? place(Rect::sized(-lcdOnSkin.x, -lcdOnSkin.y, skinSize.width, skinSize.height))
               : Rect{};
}

Rect Layout::button(Button button) const {
    return hasSkin_ ? place(placeOf(button)) : Rect{};
}

std::optional<Button> Layout::buttonAt(Point pixel) const {
    for (const ButtonInfo& each : buttons) {
        if (button(each.button).contains(pixel)) {
            return each.button;
        }
    }
    return std::nullopt;
}

Point Layout::toDigitizer(Point pixel) const {
    return {floorDivide(pixel.x - origin_.x, scale_), floorDivide(pixel.y - origin_.y, scale_)};
}

Point toPixels(Point point, Size window, Size output) {
    return {floorDivide(point.x * output.width, std::max(window.width, 1)),
            floorDivide(point.y * output.height, std::max(window.height, 1))};
}

} // namespace palmkvm
