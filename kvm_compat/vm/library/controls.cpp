// kjava's buttons, selectors and scroll bar.

#include "vm/library/packages.hpp"

#include <kvm/widgets/scroll_bar.hpp>
#include <kvm/widgets/selectors.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

// Each peer overrides the methods that the widgets themselves call.

struct ButtonPeer : Peer<kvm::Button> {
    using Peer::Peer;
    // clang-format off
    void paint() override { callOverride("void paint()", [&] { Button::paint(); }); }
    bool pressed(int x, int y) override { return callOverride("boolean pressed(int, int)", [&] { return Button::pressed(x, y); }, x, y); }
    // clang-format on
};

struct CheckBoxPeer : Peer<kvm::CheckBox> {
    using Peer::Peer;
    // clang-format off
    void paint() override { callOverride("void paint()", [&] { CheckBox::paint(); }); }
    void setState(bool state) override { callOverride("void setState(boolean)", [&] { CheckBox::setState(state); }, state); }
    // clang-format on
};

struct RadioButtonPeer : Peer<kvm::RadioButton> {
    using Peer::Peer;
    // clang-format off
    void paint() override { callOverride("void paint()", [&] { RadioButton::paint(); }); }
    void setState(bool state) override { callOverride("void setState(boolean)", [&] { RadioButton::setState(state); }, state); }
    void setParent(Ref<kvm::RadioGroup> group) override { callOverride("void setParent(RadioGroup)", [&] { RadioButton::setParent(group); }, group); }
    // clang-format on
};

struct RadioGroupPeer : Peer<kvm::RadioGroup> {
    using Peer::Peer;
    // clang-format off
    void setSelected(Ref<kvm::RadioButton> chosen) override { callOverride("void setSelected(RadioButton)", [&] { RadioGroup::setSelected(chosen); }, chosen); }
    // clang-format on
};

struct SliderPeer : Peer<kvm::Slider> {
    using Peer::Peer;
    // clang-format off
    void drawMarker(int style) override { callOverride("void drawMarker(int)", [&] { Slider::drawMarker(style); }, style); }
    void handlePenMove(int x, int y) override { callOverride("void handlePenMove(int, int)", [&] { Slider::handlePenMove(x, y); }, x, y); }
    // clang-format on
};

struct ValueSelectorPeer : Peer<kvm::ValueSelector> {
    using Peer::Peer;
    // clang-format off
    void paint() override { callOverride("void paint()", [&] { ValueSelector::paint(); }); }
    // clang-format on
};

struct ScrollBarPeer : Peer<kvm::VerticalScrollBar> {
    using Peer::Peer;
    // clang-format off
    void handlePenDown(int x, int y) override { callOverride("void handlePenDown(int, int)", [&] { VerticalScrollBar::handlePenDown(x, y); }, x, y); }
    void init(int x, int y, int height, int min, int max, int initial) override { callOverride("void init(int, int, int, int, int, int)", [&] { VerticalScrollBar::init(x, y, height, min, max, initial); }, x, y, height, min, max, initial); }
    // clang-format on
};

struct ScrollOwnerAdapter : Adapter<kvm::ScrollOwner> {
    // clang-format off
    void setScrollValue(int value) override { callJava("void setScrollValue(int)", value); }
    // clang-format on
};

} // namespace

void bindControls(Library& library) {
    using kvm::Bitmap, kvm::Button, kvm::CheckBox, kvm::RadioButton, kvm::RadioGroup,
        kvm::ScrollOwner, kvm::Slider, kvm::ValueSelector, kvm::VerticalScrollBar;
    // clang-format off
    library.add<Button>("class com.sun.kjava.Button", {
        {"static final int minWidth", Button::minWidth},
        {"Button(String, int, int)", construct<ButtonPeer, String, int, int>},
        {"Button(Bitmap, int, int)", construct<ButtonPeer, Bitmap, int, int>},
        {"void setText(String)", &Button::setText},
        {"void setEnabled(boolean)", &Button::setEnabled},
        {"boolean isEnabled()", &Button::isEnabled},
        {"void paint()", &Button::paint},
        {"boolean pressed(int, int)", &Button::pressed},
    });
    library.add<CheckBox>("class com.sun.kjava.CheckBox", {
        {"CheckBox()", construct<CheckBoxPeer>},
        {"CheckBox(int, int, String)", construct<CheckBoxPeer, int, int, String>},
        {"void setLocation(int, int)", &CheckBox::setLocation},
        {"void setText(String)", &CheckBox::setText},
        {"void setState(boolean)", &CheckBox::setState},
        {"void paint()", &CheckBox::paint},
        {"boolean pressed(int, int)", &CheckBox::pressed},
        {"void handlePenDown(int, int)", &CheckBox::handlePenDown},
    });
    library.add<RadioButton>("class com.sun.kjava.RadioButton", {
        {"RadioButton()", construct<RadioButtonPeer>},
        {"RadioButton(int, int, String)", construct<RadioButtonPeer, int, int, String>},
        {"void setLocation(int, int)", &RadioButton::setLocation},
        {"void setText(String)", &RadioButton::setText},
        {"void setState(boolean)", &RadioButton::setState},
        {"void paint()", &RadioButton::paint},
        {"boolean pressed(int, int)", &RadioButton::pressed},
        {"void handlePenDown(int, int)", &RadioButton::handlePenDown},
        {"String getText()", originalText<RadioButton>},
        {"boolean isSelected()", &RadioButton::isSelected},
        {"void setParent(RadioGroup)", &RadioButton::setParent},
    });
    library.add<RadioGroup>("class com.sun.kjava.RadioGroup", {
        {"RadioGroup(int)", construct<RadioGroupPeer, int>},
        {"void add(RadioButton)", &RadioGroup::add},
        {"RadioButton buttonAt(int)", &RadioGroup::buttonAt},
        {"int size()", &RadioGroup::size},
        {"void setSelected(RadioButton)", &RadioGroup::setSelected},
        {"RadioButton getSelected()", &RadioGroup::getSelected},
        {"boolean hasSelection()", &RadioGroup::hasSelection},
    });
    library.add<Slider>("class com.sun.kjava.Slider", {
        {"Slider()", construct<SliderPeer>},
        {"Slider(int, int, int, int, int, int)", construct<SliderPeer, int, int, int, int, int, int>},
        {"void setLocation(int, int)", &Slider::setLocation},
        {"void setSizeRange(int, int, int, int)", &Slider::setSizeRange},
        {"void drawMarker(int)", &Slider::drawMarker},
        {"void handlePenDown(int, int)", &Slider::handlePenDown},
        {"void handlePenMove(int, int)", &Slider::handlePenMove},
        {"boolean contains(int, int)", &Slider::contains},
        {"void paint()", &Slider::paint},
    });
    library.add<ValueSelector>("class com.sun.kjava.ValueSelector", {
        {"ValueSelector(String, int, int, int, int, int)", construct<ValueSelectorPeer, String, int, int, int, int, int>},
        {"int getValue()", &ValueSelector::getValue},
        {"void setValue(int)", &ValueSelector::setValue},
        {"void paint()", &ValueSelector::paint},
        {"boolean pressed(int, int)", &ValueSelector::pressed},
    });
    library.addInterface<ScrollOwner, ScrollOwnerAdapter>("interface com.sun.kjava.ScrollOwner", {
        "void setScrollValue(int)",
    });
    library.add<VerticalScrollBar>("class com.sun.kjava.VerticalScrollBar", {
        {"static int SCROLL_BAR_WIDTH", getStatic<&VerticalScrollBar::SCROLL_BAR_WIDTH>, setStatic<&VerticalScrollBar::SCROLL_BAR_WIDTH>},
        {"VerticalScrollBar(ScrollOwner)", construct<ScrollBarPeer, Ref<ScrollOwner>>},
        {"VerticalScrollBar(ScrollOwner, int, int, int, int, int, int)", construct<ScrollBarPeer, Ref<ScrollOwner>, int, int, int, int, int, int>},
        {"void setBounds(int, int, int, int, int, int)", &VerticalScrollBar::setBounds},
        {"protected void init(int, int, int, int, int, int)", &ScrollBarPeer::init},
        {"void handleKeyDown(int)", &VerticalScrollBar::handleKeyDown},
        {"void handlePenDown(int, int)", &VerticalScrollBar::handlePenDown},
        {"void handlePenMove(int, int)", &VerticalScrollBar::handlePenMove},
        {"boolean contains(int, int)", &VerticalScrollBar::contains},
        {"void paint()", &VerticalScrollBar::paint},
    });
    // clang-format on
}

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
