#include "widgets/common.hpp"

#include <kvm/text_entry.hpp>

namespace kvm {

using namespace widgets;

// ---- Caret ----

// The caret's thread may run at any drawing call, so the fields change before the pixels.
void Caret::setPosition(int x, int y) {
    const int oldX = std::exchange(x_, x);
    const int oldY = std::exchange(y_, y);
    if (showing_) {
        g.drawLine(oldX, oldY, oldX, oldY + lineHeight - 1, g.ERASE);
        drawCaret(showing_ ? g.PLAIN : g.ERASE);
    }
}

void Caret::eraseCaret() {
    drawCaret(g.ERASE);
}

void Caret::drawCaret(int mode) {
    showing_ = mode != g.ERASE;
    g.drawLine(x_, y_, x_, y_ + lineHeight - 1, mode);
}

void Caret::run() {
    while (!stop) {
        if (blinking) {
            drawCaret(showing_ ? g.ERASE : g.PLAIN);
            sleep(delay_);
        } else {
            eraseIfShowing(*this);
            yield();
        }
    }
    eraseIfShowing(*this);
}

// ---- TextField ----

TextField::TextField(const String& title, int x, int y, int width, int height)
    : title_(title + ':'), x_(x), y_(y), width_(width), height_(height),
      textX_(x + g.getWidth(title_) + 1), textWidth_(x + width - textX_) {}

void TextField::setText(String text) {
    text_ = text ? std::move(text) : "";
    paint();
}

int TextField::caretX() const {
    return textX_ + Math::min(g.getWidth(text_), textWidth_ - 1);
}

void TextField::setFocus() {
    focused_ = true;
    expectText(true);
    if (caret_) {
        hideCaret(caret_);
        showCaret(caret_, caretX(), y_);
    } else {
        caret_ = make<Caret>(caretDelay, caretX(), y_);
        caret_->blinking = true;
        caret_->start();
    }
}

void TextField::loseFocus() {
    expectText(false);
    focused_ = false;
    hideCaret(caret_);
}

void TextField::killCaret() {
    expectText(false);
    endCaret(caret_);
}

void TextField::paint() {
    hideCaret(caret_);
    g.drawRectangle(x_, y_, width_, height_, g.ERASE, 1);
    g.drawString(title_, x_, y_);
    const int underline = y_ + lineHeight + 2;
    g.drawLine(textX_, underline, x_ + width_, underline, g.GRAY);
    g.setDrawRegion(textX_, y_, textWidth_, height_);
    g.drawString(text_, textX_, y_);
    g.resetDrawRegion();
    if (focused_) {
        showCaret(caret_, caretX(), y_);
    }
}

bool TextField::pressed(int x, int y) {
    return Area{textX_, y_, textWidth_, height_}.containsWithoutEdges(x, y);
}

void TextField::handleKeyDown(int keyCode) {
    if (keyCode == backspaceKey || keyCode == deleteKey) {
        text_ = text_.substring(0, Math::max(text_.length() - 1, 0));
    } else if (keyCode >= ' ' && keyCode <= '~') {
        const auto typed = static_cast<char16_t>(keyCode);
        const String longer = text_ + (upperCase_ ? Character::toUpperCase(typed) : typed);
        if (g.getWidth(longer) < textWidth_) {
            text_ = longer;
        }
    }
    paint();
}

} // namespace kvm
