#pragma once

// The widgets that choose a number.

#include <kvm/widgets/buttons.hpp>

namespace kvm {

/// 10 high, with its caption "Value:N" 15 below its top.
class Slider : public virtual Object {
public:
    Slider() = default;
    Slider(int x, int y, int width, int min, int max, int initial);

    virtual void setLocation(int x, int y);
    virtual void setSizeRange(int width, int min, int max, int value);
    /// The original had no getter.
    int getValue() const { return value_; }

    virtual void paint();
    /// Also draws the track and the caption.
    virtual void drawMarker(int drawStyle);
    virtual bool contains(int x, int y);
    /// Neither clamps: a pen that `contains` refuses, or a width that is no multiple of the number
    /// of values, can give a value outside the range.
    virtual void handlePenDown(int x, int y) { handlePenMove(x, y); }
    virtual void handlePenMove(int x, int y);

private:
    int x_ = 0, y_ = 0, width_ = 0;
    int min_ = 0, max_ = 0, value_ = 0;
    int unit_ = 1; ///< Pixels a value,
    int step_ = 1; ///< or values a pixel.
};

/// A label, a number, and buttons for less, more and any.
class ValueSelector : public virtual Object {
public:
    ValueSelector(String label, int min, int max, int initial, int x, int y);

    int getValue() const { return value_; }
    /// Neither clamps nor paints.
    virtual void setValue(int value) { value_ = value; }

    virtual void paint();
    /// True for a hit on a button, even where the value stays as it was. A change calls `paint`.
    virtual bool pressed(int x, int y);

private:
    String label_;
    int min_, max_, value_;
    int x_, y_;
    int labelEnd_;
    Button less_, more_, any_;
};

} // namespace kvm
