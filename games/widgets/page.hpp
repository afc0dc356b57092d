#pragma once

#include <kvm/kvm.hpp>

namespace showcase {

using namespace kvm;

constexpr Graphics g;

/// Widgets are passive, so a page paints its own and hands each event to the one that it is for.
class Page : public virtual Object {
public:
    virtual String title() const = 0;
    virtual void paint() = 0;
    virtual void penDown(int x, int y) = 0;
    virtual void penMove(int /*x*/, int /*y*/) {}
    virtual void keyDown(int /*keyCode*/) {}
    /// The page is about to leave the screen.
    virtual void hide() {}

protected:
    /// The screen keeps its pixels, so whatever changes is erased first.
    static void showStatus(const String& text) {
        g.drawRectangle(0, 126, 160, 11, g.ERASE, 0);
        g.drawString(text, 4, 126);
    }
};

} // namespace showcase
