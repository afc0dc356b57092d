#include "widgets/common.hpp"

namespace kvm {

using namespace widgets;

// ---- Button ----

Button::Button(String label, int x, int y) : x_(x), y_(y) {
    Button::setText(std::move(label));
}

Button::Button(Bitmap picture, int x, int y)
    : picture_(std::move(picture)), x_(x), y_(y), width_(picture_.getWidth()),
      height_(picture_.getRows()) {}

void Button::setText(String label) {
    width_ = g.getWidth(label) + minWidth;
    height_ = lineHeight + 2;
    label_ = std::move(label);
    picture_ = nullptr;
}

void Button::paint() {
    if (picture_) {
        g.drawBitmap(x_, y_, picture_);
        return;
    }
    const int mode = enabled_ ? g.PLAIN : g.GRAY;
    g.drawString(label_, x_ + 2, y_ + 1, mode);
    g.drawBorder(x_, y_, width_, height_, mode, g.borderType(3, 0, 1));
}

bool Button::pressed(int x, int y) {
    const Area area{x_, y_, width_, height_}; // a copy: the Button may go while this thread sleeps
    if (!enabled_ || !area.containsWithEdges(x, y)) {
        return false;
    }
    g.drawRectangle(area.x, area.y, area.width, area.height, g.INVERT, 0);
    Thread::sleep(100);
    g.drawRectangle(area.x, area.y, area.width, area.height, g.INVERT, 0);
    return true;
}

// ---- CheckBox ----

namespace {

constexpr int boxWidth = 16;

/// Rows of 10 pixels, to be widened to 16.
Bitmap boxPicture(std::initializer_list<int> rows) {
    const Array<byte> pixels(2 * static_cast<int>(rows.size()));
    int at = 0;
    for (const int row : rows) {
        pixels[at++] = static_cast<byte>(row >> 2);
        pixels[at++] = static_cast<byte>(row << 6);
    }
    return {2, pixels};
}

} // namespace

// clang-format off
CheckBox::CheckBox(int x, int y, String label)
    : label_(std::move(label)),
      emptyBox_(boxPicture({0b0000000000,
                            0b1111111100,
                            0b1000000100,
                            0b1000000100,
                            0b1000000100,
                            0b1000000100,
                            0b1000000100,
                            0b1000000100,
                            0b1111111100})),
      tickedBox_(boxPicture({0b0000000011,
                             0b1111110111,
                             0b1000001110,
                             0b1010011100,
                             0b1011111000,
                             0b1011110100,
                             0b1001100100,
                             0b1000000100,
                             0b1111111100})),
      x_(x), y_(y) {}
// clang-format on

void CheckBox::setLocation(int x, int y) {
    x_ = x;
    y_ = y;
}

void CheckBox::setState(bool checked) {
    checked_ = checked;
    paint();
}

void CheckBox::paint() {
    g.drawBitmap(x_, y_, checked_ ? tickedBox_ : emptyBox_);
    if (label_) {
        g.drawString(label_, x_ + boxWidth, y_ - 1);
    }
}

bool CheckBox::pressed(int x, int y) {
    return Area{x_, y_, boxWidth, 10}.containsWithEdges(x, y);
}

void CheckBox::handlePenDown(int /*x*/, int /*y*/) {
    setState(!checked_);
}

// ---- RadioButton ----

constexpr int ringSize = 8;

void RadioButton::setLocation(int x, int y) {
    x_ = x;
    y_ = y;
}

void RadioButton::setState(bool selected) {
    selected_ = selected;
    paint();
}

void RadioButton::paint() {
    g.drawRectangle(x_ + 2, y_ + 2, 4, 4, selected_ ? g.PLAIN : g.ERASE, 1);
    g.drawBorder(x_, y_, ringSize, ringSize, g.PLAIN, g.borderType(4, 0, 1));
    if (label_) {
        g.drawString(label_, x_ + 11, y_ - 1);
    }
}

bool RadioButton::pressed(int x, int y) {
    return Area{x_, y_, ringSize, ringSize}.containsWithEdges(x, y);
}

void RadioButton::handlePenDown(int /*x*/, int /*y*/) {
    if (group_) {
        group_->setSelected(this);
    } else {
        setState(true);
    }
}

// ---- RadioGroup ----

void RadioGroup::add(Ref<RadioButton> button) {
    if (size_ < buttons_.length()) {
        button->setParent(this);
        buttons_[size_] = std::move(button);
        ++size_;
    }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): as a port's subclass will declare it
void RadioGroup::setSelected(Ref<RadioButton> chosen) {
    for (int i = 0; i < size_; ++i) {
        const Ref<RadioButton> button = buttons_[i];
        button->setState(button == chosen);
    }
}

Ref<RadioButton> RadioGroup::getSelected() const {
    for (int i = 0; i < size_; ++i) {
        if (Ref<RadioButton> button = buttons_[i]; button->isSelected()) {
            return button;
        }
    }
    return nullptr;
}

} // namespace kvm
