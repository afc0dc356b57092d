#pragma once

// Text wrapped in a rectangle: plain, scrolling, with lines to pick, and to edit.

#include <kvm/graphics.hpp>
#include <kvm/widgets/lists.hpp>
#include <kvm/widgets/scroll_bar.hpp>
#include <kvm/widgets/text_field.hpp>

namespace kvm {

/// Lines break at spaces and line feeds. A long word is not split.
class TextBox : public virtual Object {
public:
    TextBox() = default;
    TextBox(String content, int x, int y, int w, int h);

    /// Neither setter paints.
    virtual void setText(String content);
    virtual void setBounds(int x, int y, int w, int h);
    String getText() const { return text; }
    /// Empty text is one line, and null text none.
    int getNumLines() const { return lineStarts->size(); }

    /// Neither erases nor frames. Resets the draw region.
    virtual void paint();

protected:
    /// Where a line's drawing starts: after one leading space.
    int shownStart(int line) const;
    String shownText(int line) const;
    void paintLines(int first, int count) const;
    /// A subclass may have changed `heightM` to anything.
    static int rowHeight() { return heightM > 0 ? heightM : 1; }

    static int widthM, heightM;
    String text;
    Ref<IntVector> lineStarts = make<IntVector>(), lineEnds = make<IntVector>();
    int xPos = 0, yPos = 0, width = 0, height = 0;
    Graphics g = Graphics::getGraphics();

private:
    void breakLines();
};

/// The last 8 pixels of its width are a scroll bar.
class ScrollTextBox : public TextBox, public ScrollOwner {
public:
    ScrollTextBox(String content, int x, int y, int w, int h);

    /// Both go back to the top, and do not paint.
    void setText(String content) override;
    void setBounds(int x, int y, int w, int h) override;
    /// Scrolls to a line, and repaints.
    void setScrollValue(int value) override;
    /// The first line in view. The original had no getter.
    int getScrollValue() const { return topLine_; }

    void paint() override;
    /// Tests the bar alone.
    virtual bool contains(int x, int y) { return bar_->contains(x, y); }
    /// Both pass any point on to the bar, so test `contains` first.
    virtual void handlePenDown(int x, int y) { bar_->handlePenDown(x, y); }
    virtual void handlePenMove(int x, int y) { bar_->handlePenMove(x, y); }
    virtual void handleKeyDown(int keyCode) { bar_->handleKeyDown(keyCode); }

protected:
    ScrollTextBox();
    /// Fits the bar to the text, at the top.
    virtual void init() { scrollTo(0); }
    int visibleLines() const { return height / rowHeight(); }
    /// Does not paint.
    void scrollTo(int line);

private:
    Ref<VerticalScrollBar> bar_;
    int topLine_ = 0;
};

class SelectScrollTextBox : public ScrollTextBox {
public:
    /// A tap this near a line's top or bottom picks nothing.
    static constexpr int LEADING = 2;

    SelectScrollTextBox(String content, int x, int y, int w, int h)
        : ScrollTextBox(std::move(content), x, y, w, h) {}

    /// The line under the pen, which is left inverted until the next `paint`; or null.
    virtual String getSelection(int x, int y);
};

/// An editor. The constructor starts its caret, at the end of the text, and paints.
class ScrollTextArea : public ScrollTextBox {
public:
    ScrollTextArea(String content, int x, int y, int w, int h);

    /// Puts the cursor at the end.
    void setText(String content) override;
    /// Puts the cursor at the gap between characters that is nearest to a point.
    virtual void setCursor(int x, int y);
    /// Moves the caret to the cursor. False, with the caret hidden, if that is out of view.
    virtual bool setCaret();
    /// Ends the caret's thread, which would otherwise blink on over the next screen.
    virtual void kill();

    void paint() override;
    /// Scrolls on the bar, and places the cursor within 5 pixels of the text.
    void handlePenDown(int x, int y) override;
    /// 8 deletes backwards, 0x7F forwards, the page keys scroll, and any other key is inserted.
    void handleKeyDown(int keyCode) override;

private:
    int cursorLine() const;
    void edit(int begin, int end, const String& replacement);
    void bringCursorIntoView();

    Ref<Caret> caret_;
    int cursor_ = 0;
};

} // namespace kvm
