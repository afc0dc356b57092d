#include "widgets/common.hpp"

#include <kvm/text_entry.hpp>

namespace kvm {

// The caret stands in the blank column that ends each character, so that it erases none of the
// text. That is why the text starts one pixel in.
ScrollTextArea::ScrollTextArea(String content, int x, int y, int w, int h)
    : ScrollTextBox(nullptr, x + 1, y, w - 1, h), caret_(make<Caret>(widgets::caretDelay, x, y)) {
    ScrollTextArea::setText(std::move(content));
    ScrollTextArea::paint();
    expectText(true);
    caret_->start();
}

void ScrollTextArea::setText(String content) {
    ScrollTextBox::setText(content ? std::move(content) : "");
    cursor_ = text.length();
    bringCursorIntoView();
}

void ScrollTextArea::kill() {
    expectText(false);
    widgets::endCaret(caret_);
}

int ScrollTextArea::cursorLine() const {
    int first = 0;
    for (int last = getNumLines() - 1; first < last;) {
        const int middle = (first + last) / 2;
        if (lineEnds->valueAt(middle) < cursor_) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first;
}

void ScrollTextArea::bringCursorIntoView() {
    const int line = cursorLine();
    scrollTo(Math::min(line, Math::max(getScrollValue(), line - visibleLines() + 1)));
}

bool ScrollTextArea::setCaret() {
    const int line = cursorLine();
    const int row = line - getScrollValue();
    const int offset = g.getWidth(text.substring(Math::min(shownStart(line), cursor_), cursor_));
    const bool inView = row >= 0 && row < visibleLines() && offset <= width;
    widgets::hideCaret(caret_);
    if (inView) {
        widgets::showCaret(caret_, xPos - 1 + offset, yPos + row * heightM);
    }
    return inView;
}

void ScrollTextArea::setCursor(int x, int y) {
    const int row = Math::max(0, Math::min((y - yPos) / rowHeight(), visibleLines() - 1));
    const int line = Math::min(getScrollValue() + row, getNumLines() - 1);
    const int end = lineEnds->valueAt(line);
    cursor_ = shownStart(line);
    for (int left = xPos; cursor_ < end; ++cursor_) {
        const int advance = g.getWidth(text.substring(cursor_, cursor_ + 1));
        if (x < left + advance / 2) {
            break;
        }
        left += advance;
    }
    setCaret();
}

void ScrollTextArea::paint() {
    widgets::hideCaret(caret_); // or its thread might blink it under the text's clip
    ScrollTextBox::paint();
    setCaret();
}

void ScrollTextArea::handlePenDown(int x, int y) {
    constexpr int reach = 5;
    const widgets::Area near{xPos - reach, yPos - reach, width + 2 * reach, height + 2 * reach};
    if (contains(x, y)) {
        ScrollTextBox::handlePenDown(x, y);
    } else if (near.containsWithEdges(x, y)) {
        setCursor(x, y);
    }
}

void ScrollTextArea::handleKeyDown(int keyCode) {
    if (keyCode == Spotlet::PAGEUP || keyCode == Spotlet::PAGEDOWN) {
        ScrollTextBox::handleKeyDown(keyCode);
    } else if (keyCode == widgets::backspaceKey) {
        edit(Math::max(cursor_ - 1, 0), cursor_, "");
    } else if (keyCode == widgets::deleteKey) {
        edit(cursor_, Math::min(cursor_ + 1, text.length()), "");
    } else {
        edit(cursor_, cursor_,
             keyCode <= UINT8_MAX ? String::valueOf(static_cast<char>(keyCode))
                                  : String::valueOf(static_cast<char16_t>(keyCode)));
    }
}

void ScrollTextArea::edit(int begin, int end, const String& replacement) {
    const String before = text.substring(0, begin) + replacement;
    const String edited = before + text.substring(end);
    TextBox::setText(edited); // NOLINT(bugprone-parent-virtual-call): it must not scroll to the top
    cursor_ = before.length();
    bringCursorIntoView();
    paint();
}

} // namespace kvm
