#pragma once

#include "page.hpp"

namespace showcase {

/// Dialog and HelpDisplay. Each takes the focus, which keeps it alive after `penDown` has returned.
class DialogsPage : public Page {
public:
    String title() const override { return "Dialogs"; }

    /// Whoever is to take the screen back from a Dialog.
    void setOwner(DialogOwner* owner) { owner_ = owner; }

    void paint() override {
        short_->paint();
        g.drawString("A few lines and a button", 48, 27);
        long_->paint();
        g.drawString("So long that it scrolls", 48, 55);
        help_->paint();
        g.drawString("A HelpDisplay", 48, 83);
    }

    void penDown(int x, int y) override {
        if (short_->pressed(x, y)) {
            make<Dialog>(owner_, "Short", shortText, " OK ")->showDialog();
        } else if (long_->pressed(x, y)) {
            make<Dialog>(owner_, "Long", longText, " Enough ")->showDialog();
        } else if (help_->pressed(x, y)) {
            g.clearScreen();
            make<HelpDisplay>(helpText, "showcase.Widgets", Spotlet::NO_EVENT_OPTIONS)
                ->registerSpotlet(Spotlet::NO_EVENT_OPTIONS);
        }
    }

private:
    static constexpr const char* shortText =
        "This is a Dialog.\n\nIt has the focus until you tap its button. Then its owner takes the "
        "focus back, and paints the screen again.";
    static constexpr const char* longText =
        "A Dialog of thirteen lines or more gets a scroll bar.\n\nTap an arrow to move by a line, "
        "drag along the bar to move further, or use the up and down buttons.\n\nA Dialog's title "
        "is never drawn. It only tells the owner which of its Dialogs has been dismissed.\n\nThat "
        "is all there is to it.";
    static constexpr const char* helpText =
        "This program shows the widgets of com.sun.kjava.\n\nTurn its pages with the arrows at the "
        "bottom, or with the left and right keys.\n\nDone does not go back to the Spotlet that you "
        "came from. It makes a new one, by the name of its class, as a HelpDisplay always did.\n\n"
        "So whatever should last is kept in a static.";

    DialogOwner* owner_ = nullptr;
    Ref<Button> short_ = make<Button>(" Short ", 6, 26);
    Ref<Button> long_ = make<Button>(" Long ", 6, 54);
    Ref<Button> help_ = make<Button>(" Help ", 6, 82);
};

} // namespace showcase
