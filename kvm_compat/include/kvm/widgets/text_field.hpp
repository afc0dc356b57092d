#pragma once

#include <kvm/string.hpp>
#include <kvm/thread.hpp>

namespace kvm {

/// A blinking line, 11 high. It is drawn and erased, not inverted.
class Caret : public Thread {
public:
    /// `delay` is the length of each phase, in milliseconds.
    Caret(int delay, int x, int y) : delay_(delay), x_(x), y_(y) {}

    /// A caret that is showing moves at once.
    virtual void setPosition(int x, int y);
    /// Erases its place, whether it is showing or not.
    virtual void eraseCaret();
    virtual void drawCaret(int mode);
    void run() override;
    /// The original had no getter.
    bool isShowing() const { return showing_; }

    bool blinking = false;
    bool stop = false; ///< Ends the thread, with the caret erased.

private:
    int delay_;
    int x_, y_;
    bool showing_ = false;
};

/// A title and one line of ASCII text, which is edited at its end.
class TextField : public virtual Object {
public:
    TextField(const String& title, int x, int y, int width, int height);

    /// Repaints.
    virtual void setText(String text);
    String getText() const { return text_; }
    /// Affects only what is typed.
    virtual void setUpperCase(bool upperCase) { upperCase_ = upperCase; }

    /// Starts the caret. It does not take the focus from another field.
    virtual void setFocus();
    virtual void loseFocus();
    bool hasFocus() const { return focused_; }
    /// Ends the caret's thread, which would otherwise blink on over the next screen.
    virtual void killCaret();

    /// Resets the draw region.
    virtual void paint();
    virtual bool pressed(int x, int y);
    /// Edits and repaints, with the focus or without.
    virtual void handleKeyDown(int keyCode);

private:
    int caretX() const;

    String title_;
    String text_ = "";
    int x_, y_, width_, height_;
    int textX_, textWidth_;
    Ref<Caret> caret_;
    bool upperCase_ = false;
    bool focused_ = false;
};

} // namespace kvm
