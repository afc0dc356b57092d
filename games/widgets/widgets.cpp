// Every widget, a few to a page. Like any Spotlet that only answers events, it has no loop: `main`
// registers it and returns.

#include "buttons_page.hpp"
#include "dialogs_page.hpp"
#include "lines_page.hpp"
#include "numbers_page.hpp"
#include "text_page.hpp"

namespace showcase {

class Widgets : public Spotlet, public DialogOwner {
public:
    Widgets() {
        if (pages == nullptr) {
            pages = make<List>();
            dialogs = make<DialogsPage>();
            pages->append(make<ButtonsPage>());
            pages->append(make<NumbersPage>());
            pages->append(make<TextPage>());
            pages->append(make<LinesPage>());
            pages->append(dialogs);
        }
        dialogs->setOwner(this);
        paint();
    }

    void penDown(int x, int y) override {
        if (previous_->pressed(x, y)) {
            turn(-1);
        } else if (next_->pressed(x, y)) {
            turn(1);
        } else {
            page()->penDown(x, y);
        }
    }

    void penMove(int x, int y) override { page()->penMove(x, y); }

    void keyDown(int keyCode) override {
        if (keyCode == cursorLeft) {
            turn(-1);
        } else if (keyCode == cursorRight) {
            turn(1);
        } else {
            page()->keyDown(keyCode);
        }
    }

    void dialogDismissed(String title) override {
        registerSpotlet(NO_EVENT_OPTIONS);
        paint();
        g.drawString(String("The owner heard \"") + title + "\".", 4, 126);
    }

private:
    static constexpr int cursorLeft = 28, cursorRight = 29;

    static Ref<Page> page() { return cast<Page>(pages->elementAt(pageNumber)); }

    void turn(int by) {
        page()->hide();
        pageNumber = (pageNumber + by + pages->size()) % pages->size();
        paint();
    }

    void paint() {
        g.clearScreen();
        const String title = page()->title();
        g.drawRectangle(0, 0, g.getWidth(title) + 8, 15, g.PLAIN, 3);
        g.drawRectangle(0, 13, 160, 2, g.PLAIN, 0);
        g.drawString(title, 4, 1, g.INVERT);
        page()->paint();

        const String place = String("Page ") + (pageNumber + 1) + " of " + pages->size();
        g.drawLine(0, 140, 159, 140, g.GRAY);
        g.drawString(place, 80 - g.getWidth(place) / 2, 145);
        previous_->paint();
        next_->paint();
    }

    // A HelpDisplay ends by making a new Widgets, so what should last is static.
    static inline Ref<List> pages;
    static inline Ref<DialogsPage> dialogs;
    static inline int pageNumber = 0;

    Ref<Button> previous_ = make<Button>(Bitmap(art::previous), 3, 143);
    Ref<Button> next_ = make<Button>(Bitmap(art::next), 142, 143);
};

KVM_CLASS(Widgets);

} // namespace showcase

void kvm_main() {
    kvm::make<showcase::Widgets>()->registerSpotlet(kvm::Spotlet::NO_EVENT_OPTIONS);
}
