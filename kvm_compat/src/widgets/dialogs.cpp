#include <kvm/hooks.hpp>
#include <kvm/kvm.hpp>

namespace kvm {

// ---- Dialog ----

namespace {

constexpr int wholeScreen = 160;

template <class Box>
Ref<TextBox> dialogBox(const String& text, int x, int y, int width, int height) {
    return make<Box>(text, x + 10, y + 10, width - 20, height - 40);
}

} // namespace

Dialog::Dialog(Ref<DialogOwner> dialogOwner, String dialogTitle, String content, String buttonText)
    : Dialog(0, 0, wholeScreen, wholeScreen, std::move(dialogOwner), std::move(dialogTitle),
             std::move(content), std::move(buttonText)) {}

// As in the original, text scrolls only where it is 20 higher than its box.
Dialog::Dialog(int x, int y, int width, int height, Ref<DialogOwner> dialogOwner,
               String dialogTitle, String content, String buttonText)
    : owner(std::move(dialogOwner)), title(std::move(dialogTitle)), text(std::move(content)),
      button(make<Button>(std::move(buttonText), x + width - 45, y + height - 15)),
      tb(dialogBox<TextBox>(text, x, y, width, height)),
      haveScroll(tb->getNumLines() * Graphics::getHeight(text) > height - 20), dialogX(x),
      dialogY(y), dialogWidth(width), dialogHeight(height) {
    if (haveScroll) {
        tb = dialogBox<ScrollTextBox>(text, x, y, width, height);
    }
}

void Dialog::showDialog() {
    registerSpotlet(NO_EVENT_OPTIONS);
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
    if (dialogWidth < wholeScreen || dialogHeight < wholeScreen) {
        g.drawRectangle(dialogX, dialogY, dialogWidth, dialogHeight, g.ERASE, 0);
    } else {
        g.clearScreen();
    }
    tb->paint();
    button->paint();
}

void Dialog::penDown(int x, int y) {
    if (button->pressed(x, y)) {
        dismissDialog();
    } else if (haveScroll && cast<ScrollTextBox>(tb)->contains(x, y)) {
        cast<ScrollTextBox>(tb)->handlePenDown(x, y);
    }
}

void Dialog::penMove(int x, int y) {
    if (haveScroll && cast<ScrollTextBox>(tb)->contains(x, y)) {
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

void HelpDisplay::penMove(int x, int y) {
    if (text_.contains(x, y)) {
        text_.handlePenMove(x, y);
    }
}

void HelpDisplay::penDown(int x, int y) {
    if (!done_.pressed(x, y)) {
        HelpDisplay::penMove(x, y); // the bar takes a tap as it does a drag
        return;
    }
    try {
        cast<Spotlet>(detail::programHooks().makeByName(className_))
            ->registerSpotlet(eventOptions_);
    } catch (const ClassNotFoundException&) {
        // Silent, as in the original. forName has put the cure in the log.
    } catch (const IllegalAccessException&) { // and so are these two
    } catch (const InstantiationException&) {
    }
}

} // namespace kvm
