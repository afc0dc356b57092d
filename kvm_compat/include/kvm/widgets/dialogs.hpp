#pragma once

// Whole screens that take the focus, which keeps them alive.

#include <kvm/spotlet.hpp>
#include <kvm/widgets/buttons.hpp>
#include <kvm/widgets/text_boxes.hpp>

namespace kvm {

class DialogOwner : public virtual Object {
public:
    /// Nothing has the focus by now: the owner must register again, and repaint.
    virtual void dialogDismissed(String title) = 0;
};

/// Text and one button. The title is never drawn: it tells the owner which Dialog this was. Text
/// of 13 lines or more scrolls, and so, as in the original, a 12th and last line does not show.
class Dialog : public Spotlet {
public:
    Dialog(Ref<DialogOwner> dialogOwner, String dialogTitle, String content, String buttonText);
    /// On a part of the screen, with the same margins.
    Dialog(int x, int y, int width, int height, Ref<DialogOwner> dialogOwner, String dialogTitle,
           String content, String buttonText);

    /// Takes the focus, paints, and returns at once.
    virtual void showDialog();
    virtual void dismissDialog();
    /// Clears the screen first.
    virtual void paint();

    void penDown(int x, int y) override;
    void penMove(int x, int y) override;
    void keyDown(int keyCode) override;
    void visitReferences(ReferenceVisitor& visit) override { visit(owner, button, tb); }

protected:
    Ref<DialogOwner> owner;
    String title, text;
    Ref<Button> button;
    Ref<TextBox> tb;
    bool haveScroll = false;
    Graphics g = Graphics::getGraphics();
    /// Java's `x`, `y`, `width` and `height`, which here would clash with a handler's parameters.
    int dialogX, dialogY, dialogWidth, dialogHeight;
};

/// Scrolling text and a Done button. The constructor paints, but neither clears the screen nor
/// registers. Done makes a new Spotlet of the named class (see KVM_CLASS) and registers it.
class HelpDisplay : public Spotlet {
public:
    HelpDisplay(String text, String className, int eventOptions);

    void penDown(int x, int y) override;
    void penMove(int x, int y) override;
    void keyDown(int keyCode) override { text_.handleKeyDown(keyCode); }

private:
    ScrollTextBox text_;
    Button done_;
    String className_;
    int eventOptions_;
};

} // namespace kvm
