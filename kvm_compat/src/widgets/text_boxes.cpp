#include "widgets/common.hpp"

namespace kvm {

// ---- TextBox ----

int TextBox::widthM = 5; // of an "e"
int TextBox::heightM = widgets::lineHeight;

TextBox::TextBox(String content, int x, int y, int w, int h) : text(std::move(content)) {
    TextBox::setBounds(x, y, w, h);
}

void TextBox::setText(String content) {
    text = std::move(content);
    breakLines();
}

void TextBox::setBounds(int x, int y, int w, int h) {
    xPos = x;
    yPos = y;
    width = w;
    height = h;
    breakLines();
}

/// Measures a word at a time, so that long text takes no longer a word than short.
void TextBox::breakLines() {
    lineStarts->removeAllElements();
    lineEnds->removeAllElements();
    const String whole = text;
    if (!whole) {
        return;
    }
    const std::u16string_view chars = whole.chars();
    const auto widthOf = [&](int begin, int end) {
        return g.getWidth(String(chars.substr(begin, end - begin)));
    };
    int start = 0;     // of the line in hand,
    int measured = 0;  // which is known to fit up to here,
    int lineWidth = 0; // in this many pixels
    bool canBreak = false;
    const auto endLine = [&](int end, int next) {
        if (lineStarts->size() == lineStarts->capacity()) {
            lineStarts->ensureCapacity(lineStarts->size() * 3 / 2);
            lineEnds->ensureCapacity(lineStarts->capacity());
        }
        lineStarts->append(start);
        lineEnds->append(end);
        start = measured = next;
        lineWidth = 0;
        canBreak = false;
    };

    const int length = static_cast<int>(chars.size());
    for (int at = 0; at <= length; ++at) {
        const bool mustBreak = at == length || chars[at] == u'\n';
        if (!mustBreak && chars[at] != u' ') {
            continue;
        }
        lineWidth += widthOf(measured, at);
        if (lineWidth > width && canBreak) {
            endLine(measured, measured + 1);
            lineWidth = widthOf(start, at);
        }
        if (mustBreak || lineWidth > width) {
            endLine(at, at + 1);
        } else if (lineWidth == width && at > start) {
            endLine(at, at); // the space begins the next line, and counts in its width
        } else {
            measured = at;
            canBreak = at > start;
        }
    }
}

int TextBox::shownStart(int line) const {
    const int start = lineStarts->valueAt(line);
    return start < lineEnds->valueAt(line) && text.charAt(start) == u' ' ? start + 1 : start;
}

String TextBox::shownText(int line) const {
    const int start = shownStart(line);
    return text.substring(start, lineEnds->valueAt(line));
}

void TextBox::paintLines(int first, int count) const {
    g.setDrawRegion(xPos, yPos, width, height);
    for (int row = 0; row < count && first + row < getNumLines(); ++row) {
        g.drawString(shownText(first + row), xPos, yPos + row * rowHeight());
    }
    g.resetDrawRegion();
}

void TextBox::paint() {
    paintLines(0, (height + rowHeight() - 1) / rowHeight());
}

// ---- ScrollTextBox ----

namespace {

/// Stands between a box and its own bar, which would otherwise keep each other alive.
class Relay final : public ScrollOwner {
public:
    explicit Relay(ScrollOwner* box) : box_(box) {}
    void setScrollValue(int value) override { box_->setScrollValue(value); }

private:
    ScrollOwner* box_;
};

} // namespace

ScrollTextBox::ScrollTextBox() : bar_(make<VerticalScrollBar>(make<Relay>(this))) {}

ScrollTextBox::ScrollTextBox(String content, int x, int y, int w, int h) : ScrollTextBox() {
    text = std::move(content);
    ScrollTextBox::setBounds(x, y, w, h);
}

void ScrollTextBox::setText(String content) {
    TextBox::setText(std::move(content));
    init();
}

void ScrollTextBox::setBounds(int x, int y, int w, int h) {
    TextBox::setBounds(x, y, w - VerticalScrollBar::SCROLL_BAR_WIDTH, h);
    init();
}

void ScrollTextBox::scrollTo(int line) {
    const int last = Math::max(0, getNumLines() - visibleLines());
    topLine_ = Math::max(0, Math::min(line, last));
    bar_->setBounds(xPos + width, yPos, height, 0, last, topLine_);
}

void ScrollTextBox::setScrollValue(int value) {
    scrollTo(value);
    paint();
}

void ScrollTextBox::paint() {
    bar_->paint();
    g.drawRectangle(xPos, yPos, width, height, g.ERASE, 1);
    paintLines(topLine_, visibleLines());
}

// ---- SelectScrollTextBox ----

String SelectScrollTextBox::getSelection(int x, int y) {
    const int rowWidth = width - VerticalScrollBar::SCROLL_BAR_WIDTH;
    const int row = (y - yPos) / rowHeight();
    const int withinRow = (y - yPos) % rowHeight();
    const int line = getScrollValue() + row;
    if (x < xPos || x >= xPos + rowWidth || withinRow < LEADING || withinRow >= heightM - LEADING ||
        row >= visibleLines() || line >= getNumLines()) {
        return nullptr;
    }
    g.drawRectangle(xPos, yPos + row * heightM, rowWidth, heightM, g.INVERT, 0);
    return shownText(line);
}

} // namespace kvm
