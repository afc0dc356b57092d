// kjava's text fields, text boxes and dialogs.

#include "vm/library/subclasses.hpp"

#include <kvm/widgets/dialogs.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

// Each peer overrides the methods that the widgets themselves call.

struct CaretPeer : ThreadPeer<kvm::Caret> {
    using ThreadPeer::ThreadPeer;
    // clang-format off
    void eraseCaret() override { callOverride("void eraseCaret()", [&] { Caret::eraseCaret(); }); }
    void drawCaret(int mode) override { callOverride("void drawCaret(int)", [&] { Caret::drawCaret(mode); }, mode); }
    // clang-format on
};

struct TextFieldPeer : Peer<kvm::TextField> {
    using Peer::Peer;
    // clang-format off
    void paint() override { callOverride("void paint()", [&] { TextField::paint(); }); }
    // clang-format on
};

struct TextBoxPeer : Peer<kvm::TextBox> {
    using Peer::Peer;
    // clang-format off
    void paint() override { callOverride("void paint()", [&] { TextBox::paint(); }); }
    // clang-format on
};

template <class Base>
struct ScrollingPeer : Peer<Base> {
    using Peer<Base>::Peer;
    // clang-format off
    void paint() override { this->callOverride("void paint()", [&] { Base::paint(); }); }
    void init() override { this->callOverride("void init()", [&] { Base::init(); }); }
    void setScrollValue(int value) override { this->callOverride("void setScrollValue(int)", [&] { Base::setScrollValue(value); }, value); }
    bool contains(int x, int y) override { return this->callOverride("boolean contains(int, int)", [&] { return Base::contains(x, y); }, x, y); }
    void handlePenDown(int x, int y) override { this->callOverride("void handlePenDown(int, int)", [&] { Base::handlePenDown(x, y); }, x, y); }
    void handlePenMove(int x, int y) override { this->callOverride("void handlePenMove(int, int)", [&] { Base::handlePenMove(x, y); }, x, y); }
    void handleKeyDown(int keyCode) override { this->callOverride("void handleKeyDown(int)", [&] { Base::handleKeyDown(keyCode); }, keyCode); }
    // clang-format on
};

struct TextAreaPeer : ScrollingPeer<kvm::ScrollTextArea> {
    using ScrollingPeer::ScrollingPeer;
    // clang-format off
    bool setCaret() override { return callOverride("boolean setCaret()", [&] { return ScrollTextArea::setCaret(); }); }
    void setCursor(int x, int y) override { callOverride("void setCursor(int, int)", [&] { ScrollTextArea::setCursor(x, y); }, x, y); }
    // clang-format on
};

struct DialogPeer : SpotletPeer<kvm::Dialog> {
    using SpotletPeer::SpotletPeer;
    // clang-format off
    void paint() override { callOverride("void paint()", [&] { Dialog::paint(); }); }
    void dismissDialog() override { callOverride("void dismissDialog()", [&] { Dialog::dismissDialog(); }); }
    // clang-format on
};

struct DialogOwnerAdapter : Adapter<kvm::DialogOwner> {
    // clang-format off
    void dialogDismissed(String title) override { callJava("void dialogDismissed(String)", originalOf(title)); }
    // clang-format on
};

struct TextBoxFields : kvm::ScrollTextBox {
    using ScrollTextBox::height, ScrollTextBox::heightM, ScrollTextBox::init,
        ScrollTextBox::lineEnds, ScrollTextBox::lineStarts, ScrollTextBox::text,
        ScrollTextBox::width, ScrollTextBox::widthM, ScrollTextBox::xPos, ScrollTextBox::yPos;
};

struct DialogFields : kvm::Dialog {
    using Dialog::button, Dialog::dialogHeight, Dialog::dialogWidth, Dialog::dialogX,
        Dialog::dialogY, Dialog::haveScroll, Dialog::owner, Dialog::tb, Dialog::text, Dialog::title;
};

template <class Widget, String Widget::*member>
Row textField(const char* java) {
    return {java, [](Widget& widget) { return originalOf(widget.*member); },
            [](Widget& widget, const String& text) { widget.*member = text; }};
}

/// There is only one Graphics to assign to it.
Row graphicsField() {
    return {"protected Graphics g", [](JavaObject&, Call& call) { return call.soleInstance(); },
            [](JavaObject&, JavaObject*) {}};
}

} // namespace

void bindTextWidgets(Library& library) {
    using kvm::Caret, kvm::Dialog, kvm::DialogOwner, kvm::HelpDisplay, kvm::ScrollTextArea,
        kvm::ScrollTextBox, kvm::SelectScrollTextBox, kvm::TextBox, kvm::TextField;
    // clang-format off
    library.add<Caret>("class com.sun.kjava.Caret extends Thread", {
        field<&Caret::blinking>("boolean blinking"),
        field<&Caret::stop>("boolean stop"),
        {"Caret(int, int, int)", construct<CaretPeer, int, int, int>},
        {"void setPosition(int, int)", &Caret::setPosition},
        {"void eraseCaret()", &Caret::eraseCaret},
        {"void drawCaret(int)", &Caret::drawCaret},
        {"void run()", &Caret::run},
    });
    library.add<TextField>("class com.sun.kjava.TextField", {
        {"TextField(String, int, int, int, int)", construct<TextFieldPeer, String, int, int, int, int>},
        {"void setText(String)", &TextField::setText},
        {"String getText()", originalText<TextField>},
        {"void setUpperCase(boolean)", &TextField::setUpperCase},
        {"void setFocus()", &TextField::setFocus},
        {"void loseFocus()", &TextField::loseFocus},
        {"boolean hasFocus()", &TextField::hasFocus},
        {"void killCaret()", &TextField::killCaret},
        {"void paint()", &TextField::paint},
        {"boolean pressed(int, int)", &TextField::pressed},
        {"void handleKeyDown(int)", &TextField::handleKeyDown},
    });
    library.add<TextBox>("class com.sun.kjava.TextBox", {
        textField<TextBox, &TextBoxFields::text>("protected String text"),
        field<&TextBoxFields::lineStarts>("protected IntVector lineStarts"),
        field<&TextBoxFields::lineEnds>("protected IntVector lineEnds"),
        field<&TextBoxFields::xPos>("protected int xPos"),
        field<&TextBoxFields::yPos>("protected int yPos"),
        field<&TextBoxFields::width>("protected int width"),
        field<&TextBoxFields::height>("protected int height"),
        graphicsField(),
        {"protected static int widthM", getStatic<&TextBoxFields::widthM>, setStatic<&TextBoxFields::widthM>},
        {"protected static int heightM", getStatic<&TextBoxFields::heightM>, setStatic<&TextBoxFields::heightM>},
        {"TextBox()", construct<TextBoxPeer>},
        {"TextBox(String, int, int, int, int)", construct<TextBoxPeer, String, int, int, int, int>},
        {"void setText(String)", &TextBox::setText},
        {"String getText()", originalText<TextBox>},
        {"void setBounds(int, int, int, int)", &TextBox::setBounds},
        {"int getNumLines()", &TextBox::getNumLines},
        {"void paint()", &TextBox::paint},
    });
    library.add<ScrollTextBox>("class com.sun.kjava.ScrollTextBox extends TextBox implements ScrollOwner", {
        {"protected ScrollTextBox()", construct<ScrollingPeer<ScrollTextBox>>},
        {"ScrollTextBox(String, int, int, int, int)", construct<ScrollingPeer<ScrollTextBox>, String, int, int, int, int>},
        {"protected void init()", &TextBoxFields::init},
        {"void setText(String)", &ScrollTextBox::setText},
        {"void setBounds(int, int, int, int)", &ScrollTextBox::setBounds},
        {"void setScrollValue(int)", &ScrollTextBox::setScrollValue},
        {"void handleKeyDown(int)", &ScrollTextBox::handleKeyDown},
        {"void handlePenDown(int, int)", &ScrollTextBox::handlePenDown},
        {"void handlePenMove(int, int)", &ScrollTextBox::handlePenMove},
        {"boolean contains(int, int)", &ScrollTextBox::contains},
        {"void paint()", &ScrollTextBox::paint},
    });
    library.add<SelectScrollTextBox>("class com.sun.kjava.SelectScrollTextBox extends ScrollTextBox", {
        {"static final int LEADING", SelectScrollTextBox::LEADING},
        {"SelectScrollTextBox(String, int, int, int, int)", construct<ScrollingPeer<SelectScrollTextBox>, String, int, int, int, int>},
        {"void setText(String)", &SelectScrollTextBox::setText},
        {"String getSelection(int, int)", &SelectScrollTextBox::getSelection},
    });
    library.add<ScrollTextArea>("class com.sun.kjava.ScrollTextArea extends ScrollTextBox", {
        {"ScrollTextArea(String, int, int, int, int)", construct<TextAreaPeer, String, int, int, int, int>},
        {"String getText()", originalText<TextBox>},
        {"void setCursor(int, int)", &ScrollTextArea::setCursor},
        {"boolean setCaret()", &ScrollTextArea::setCaret},
        {"void kill()", &ScrollTextArea::kill},
        {"void paint()", &ScrollTextArea::paint},
        {"void handlePenDown(int, int)", &ScrollTextArea::handlePenDown},
        {"void handleKeyDown(int)", &ScrollTextArea::handleKeyDown},
    });
    library.addInterface<DialogOwner, DialogOwnerAdapter>("interface com.sun.kjava.DialogOwner", {
        "void dialogDismissed(String)",
    });
    library.add<Dialog>("class com.sun.kjava.Dialog extends Spotlet", {
        field<&DialogFields::button>("protected Button button"),
        field<&DialogFields::tb>("protected TextBox tb"),
        textField<Dialog, &DialogFields::text>("protected String text"),
        textField<Dialog, &DialogFields::title>("protected String title"),
        field<&DialogFields::owner>("protected DialogOwner owner"),
        field<&DialogFields::haveScroll>("protected boolean haveScroll"),
        field<&DialogFields::dialogX>("protected int x"),
        field<&DialogFields::dialogY>("protected int y"),
        field<&DialogFields::dialogWidth>("protected int width"),
        field<&DialogFields::dialogHeight>("protected int height"),
        graphicsField(),
        {"Dialog(DialogOwner, String, String, String)", construct<DialogPeer, Ref<DialogOwner>, String, String, String>},
        {"Dialog(int, int, int, int, DialogOwner, String, String, String)", construct<DialogPeer, int, int, int, int, Ref<DialogOwner>, String, String, String>},
        {"void showDialog()", &Dialog::showDialog},
        {"void dismissDialog()", &Dialog::dismissDialog},
        {"void paint()", &Dialog::paint},
        {"void penDown(int, int)", &Dialog::penDown},
        {"void penMove(int, int)", &Dialog::penMove},
        {"void keyDown(int)", &Dialog::keyDown},
    });
    library.add<HelpDisplay>("class com.sun.kjava.HelpDisplay extends Spotlet", {
        {"HelpDisplay(String, String, int)", construct<SpotletPeer<HelpDisplay>, String, String, int>},
        {"void penDown(int, int)", &HelpDisplay::penDown},
        {"void penMove(int, int)", &HelpDisplay::penMove},
        {"void keyDown(int)", &HelpDisplay::keyDown},
    });
    // clang-format on
}

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
