#include "widgets/common.hpp"

namespace kvm {

using namespace widgets;

namespace {

constexpr int arrowHeight = 4;
constexpr int trackInset = 5;
/// For a range with more values than the track has pixels, where the original had no thumb.
constexpr int smallThumb = 3;

int scaled(int value, int times, int over) {
    return static_cast<int>(std::int64_t{value} * times / Math::max(over, 1));
}

} // namespace

int VerticalScrollBar::SCROLL_BAR_WIDTH = 8;

VerticalScrollBar::VerticalScrollBar(Ref<ScrollOwner> owner)
    : owner_(std::move(owner)), upArrow_(1, Array<byte>{0x08, 0x1C, 0x3E, 0x7F}),
      downArrow_(1, Array<byte>{0x7F, 0x3E, 0x1C, 0x08}) {}

VerticalScrollBar::VerticalScrollBar(Ref<ScrollOwner> owner, int x, int y, int height, int min,
                                     int max, int initial)
    : VerticalScrollBar(std::move(owner)) {
    VerticalScrollBar::init(x, y, height, min, max, initial);
}

void VerticalScrollBar::setBounds(int x, int y, int height, int min, int max, int initial) {
    init(x, y, height, min, max, initial);
}

void VerticalScrollBar::init(int x, int y, int height, int min, int max, int initial) {
    x_ = x;
    y_ = y;
    height_ = height;
    min_ = min;
    max_ = Math::max(min, max);
    value_ = initial;
}

/// Pixels a value, which is also the thumb's length. 0 where there are too many values.
int VerticalScrollBar::unit() const {
    const std::int64_t range = std::int64_t{max_} - min_;
    return static_cast<int>(Math::max(range == 0 ? height_ - 10 : (height_ - 12) / range, 0));
}

void VerticalScrollBar::paint() {
    g.drawBitmap(x_ + 1, y_, upArrow_);
    g.drawBitmap(x_ + 1, y_ + height_ - arrowHeight, downArrow_);

    const int top = y_ + trackInset;
    const int length = height_ - 2 * trackInset;
    g.drawRectangle(x_ + 4, top, 3, length, g.ERASE, 0);
    g.drawLine(x_ + 4, top, x_ + 4, top + length - 1, g.GRAY);
    g.drawLine(x_ + 5, top + 1, x_ + 5, top + length - 2, g.GRAY);
    g.drawLine(x_ + 6, top, x_ + 6, top + length - 1, g.GRAY);

    const int thumb = unit() > 0 ? unit() : smallThumb;
    const int travel = length - thumb;
    const int offset =
        unit() > 0 ? unit() * (value_ - min_) : scaled(value_ - min_, travel, max_ - min_);
    g.drawRectangle(x_ + 4, top + Math::min(offset, travel), 3, thumb, g.PLAIN, 1);
}

bool VerticalScrollBar::contains(int x, int y) {
    return Area{x_, y_, SCROLL_BAR_WIDTH, height_}.containsWithoutEdges(x, y);
}

void VerticalScrollBar::handlePenDown(int /*x*/, int y) {
    const int lastOnTrack = y_ + height_ - 8;
    const int offset = y - y_ - trackInset;
    if (y < y_ + arrowHeight) {
        moveTo(value_ - 1);
    } else if (y > lastOnTrack) {
        moveTo(value_ + 1);
    } else if (unit() > 0) {
        moveTo(min_ + offset / unit());
    } else {
        moveTo(min_ + scaled(offset, max_ - min_, lastOnTrack - y_ - trackInset));
    }
}

void VerticalScrollBar::handleKeyDown(int keyCode) {
    if (keyCode == Spotlet::PAGEUP) {
        moveTo(value_ - 1);
    } else if (keyCode == Spotlet::PAGEDOWN) {
        moveTo(value_ + 1);
    } else {
        owner_->setScrollValue(value_);
    }
}

void VerticalScrollBar::moveTo(int value) {
    value = Math::max(min_, Math::min(value, max_));
    if (std::exchange(value_, value) != value) {
        owner_->setScrollValue(value);
    }
}

} // namespace kvm
