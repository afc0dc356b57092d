#include <kvm/hooks.hpp>
#include <kvm/kvm.hpp>

namespace kvm {

// ---- Dialog ----

namespace {

template <class Box>
Ref<TextBox> dialogBox(const String& text) {
    return make<Box>(text, 10, 10, 140, 120);
}

/// Text higher than this scrolls. As in the original, it is more than the box's height.
constexpr int highestFixedText = 140;

} // namespace

Dialog::Dialog(Ref<DialogOwner> dialogOwner, String dialogTitle, String content, String buttonText)
    : owner(std::move(dialogOwner)), title(std::move(dialogTitle)), text(std::move(content)),
      button(make<Button>(std::move(buttonText), 115, 145)), tb(dialogBox<TextBox>(text)),
      haveScroll(tb->getNumLines() * g.getHeight(text) > highestFixedText) {
    if (haveScroll) {
        tb = dialogBox<ScrollTextBox>(text);
    }
}

void Dialog::showDialog() {
    registerSpotlet(NO_EVENT_OPTIONS);
    g.clearScreen();
    paint();
}

void Dialog::dismissDialog() {
    const Ref<Object> alive = this;
    unregister();
    if (owner) {
        owner->dialogDismissed(title);
    }
}

void Dialog::paint() {
    tb->paint();
    button->paint();
}

void Dialog::penDown(int x, int y) {
    if (button->pressed(x, y)) {
        dismissDialog();
    } else if (haveScroll) {
        cast<ScrollTextBox>(tb)->handlePenDown(x, y);
    }
}

void Dialog::penMove(int x, int y) {
    if (haveScroll) {
        cast<ScrollTextBox>(tb)->handlePenMove(x, y);
    }
}

void Dialog::keyDown(int keyCode) {
    if (haveScroll) {
        cast<ScrollTextBox>(tb)->handleKeyDown(keyCode);
    }
}

// ---- HelpDisplay ----

HelpDisplay::HelpDisplay(String text, String className, int eventOptions)
    : text_(std::move(text), 5, 5, 150, 130), done_("Done", 60, 145),
      className_(std::move(className)), eventOptions_(eventOptions) {
    text_.paint();
    done_.paint();
}

void HelpDisplay::penDown(int x, int y) {
    if (!done_.pressed(x, y)) {
        text_.handlePenDown(x, y);
        return;
    }
    try {
        cast<Spotlet>(detail::programHooks().makeByName(className_))
            ->registerSpotlet(eventOptions_);
    } catch (const ClassNotFoundException&) {
        // Silent, as in the original. forName has put the cure in the log.
    }
}

} // namespace kvm
