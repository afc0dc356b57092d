#include "widgets/common.hpp"

namespace kvm {

using namespace widgets;

// ---- Slider ----

namespace {

constexpr int sliderHeight = 10;
constexpr int captionX = 20, captionY = 15;
constexpr const char* caption = "Value:";

} // namespace

Slider::Slider(int x, int y, int width, int min, int max, int initial) : x_(x), y_(y) {
    Slider::setSizeRange(width, min, max, initial);
}

void Slider::setLocation(int x, int y) {
    x_ = x;
    y_ = y;
}

void Slider::setSizeRange(int width, int min, int max, int value) {
    width_ = width;
    min_ = min;
    max_ = max;
    value_ = value;
    const int range = Math::max(max - min, 0);
    unit_ = static_cast<int>(Math::max(width / (std::int64_t{range} + 1), 1));
    step_ = Math::max(range / Math::max(width, 1), 1);
}

void Slider::drawMarker(int drawStyle) {
    const int left = x_ + unit_ * (value_ / step_ - min_);
    if (unit_ == 1) {
        g.drawLine(left, y_, left, y_ + sliderHeight, drawStyle);
    } else {
        g.drawRectangle(left, y_, unit_, sliderHeight, drawStyle, 1);
    }
    g.drawBorder(x_, y_ + 3, width_, 4, g.PLAIN, g.SIMPLE);
    g.drawString(String(caption) + value_, x_ + captionX, y_ + captionY);
}

void Slider::paint() {
    // As in the original, the limits are drawn in white.
    g.drawString(String::valueOf(min_), x_, y_ + captionY, g.ERASE);
    g.drawString(String::valueOf(max_), x_ + width_ - 10, y_ + captionY, g.ERASE);
    drawMarker(g.PLAIN);
}

bool Slider::contains(int x, int y) {
    return Area{x_, y_, width_, sliderHeight}.containsWithoutEdges(x, y);
}

void Slider::handlePenMove(int x, int /*y*/) {
    const int value = ((x - x_) / unit_ + min_) * step_;
    if (value != value_) {
        drawMarker(g.ERASE);
        const int captionWidth = g.getWidth(caption);
        g.drawRectangle(x_ + captionX + captionWidth, y_ + captionY,
                        Math::max(captionWidth, g.getWidth(String::valueOf(value_))), lineHeight,
                        g.ERASE, 0);
        value_ = value;
    }
    drawMarker(g.PLAIN);
}

// ---- ValueSelector ----

ValueSelector::ValueSelector(String label, int min, int max, int initial, int x, int y)
    : label_(std::move(label)), min_(min), max_(max), value_(initial), x_(x), y_(y),
      labelEnd_(x + g.getWidth(label_)), less_(" -  ", labelEnd_ + 15, y),
      more_(" + ", labelEnd_ + 31, y), any_(" ? ", labelEnd_ + 47, y) {}

void ValueSelector::paint() {
    g.drawString(label_, x_, y_);
    const int room =
        Math::max(g.getWidth(String::valueOf(min_)), g.getWidth(String::valueOf(max_)));
    g.drawRectangle(labelEnd_ + 3, y_, room, lineHeight, g.ERASE, 0);
    g.drawString(String::valueOf(value_), labelEnd_ + 3, y_);
    less_.paint();
    more_.paint();
    any_.paint();
}

bool ValueSelector::pressed(int x, int y) {
    const Ref<Object> alive = this;
    const int before = value_;
    if (more_.pressed(x, y)) {
        value_ += value_ < max_ ? 1 : 0;
    } else if (less_.pressed(x, y)) {
        value_ -= value_ > min_ ? 1 : 0;
    } else if (any_.pressed(x, y)) {
        value_ = min_ + ushr(Random().nextInt(), 1) % Math::max(max_ - min_, 1);
    } else {
        return false;
    }
    if (value_ != before) {
        paint();
    }
    return true;
}

} // namespace kvm
