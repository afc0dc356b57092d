#pragma once

#include "page.hpp"

namespace showcase {

/// A Slider, a ValueSelector and a VerticalScrollBar, which between them shape a box.
class NumbersPage : public Page, public ScrollOwner {
public:
    String title() const override { return "Numbers"; }

    void paint() override {
        g.drawString("Width", 4, 21);
        width_->paint();
        corners_->paint();
        bar_->paint();
        paintBox();
    }

    void penDown(int x, int y) override {
        if (corners_->pressed(x, y)) {
            paintBox();
        } else {
            penMove(x, y);
        }
    }

    void penMove(int x, int y) override {
        if (width_->contains(x, y)) {
            width_->handlePenMove(x, y);
            paintBox();
        } else if (bar_->contains(x, y)) {
            bar_->handlePenMove(x, y);
        }
    }

    void keyDown(int keyCode) override { bar_->handleKeyDown(keyCode); }

    void setScrollValue(int /*value*/) override {
        bar_->paint();
        paintBox();
    }

private:
    void paintBox() const {
        const int width = 10 + 12 * width_->getValue();
        const int height = 6 * bar_->getValue();
        const int x = 74 - width / 2;
        const int y = 106 - height / 2;
        g.drawRectangle(0, 74, 146, 64, g.ERASE, 0);
        g.drawBorder(x, y, width, height, g.PLAIN, g.borderType(corners_->getValue(), 1, 1));
        g.drawString(String::valueOf(bar_->getValue()), 72, 101);
    }

    Ref<Slider> width_ = make<Slider>(34, 22, 120, 1, 10, 6);
    Ref<ValueSelector> corners_ = make<ValueSelector>("Corners", 0, 9, 4, 4, 55);
    Ref<VerticalScrollBar> bar_ = make<VerticalScrollBar>(this, 148, 76, 61, 2, 9, 5);
};

} // namespace showcase
