#pragma once

// What the widgets share. Like a game, they see only the public API.

#include <kvm/kvm.hpp>

namespace kvm::widgets {

constexpr Graphics g;
constexpr int lineHeight = 11;
constexpr int caretDelay = 150;
constexpr int backspaceKey = 8, deleteKey = 0x7F;

/// The original's widgets differ over whether their edges count as a hit.
struct Area {
    bool containsWithEdges(int px, int py) const {
        return px >= x && px <= x + width && py >= y && py <= y + height;
    }
    bool containsWithoutEdges(int px, int py) const {
        return px > x && px < x + width && py > y && py < y + height;
    }

    int x, y, width, height;
};

inline void eraseIfShowing(Caret& caret) {
    if (caret.isShowing()) {
        caret.eraseCaret();
    }
}

/// Erases it now: left to its own thread, it would do so later, over whatever is there by then.
inline void hideCaret(const Ref<Caret>& caret) {
    if (caret) {
        caret->blinking = false;
        eraseIfShowing(*Ref<Caret>(caret));
    }
}

inline void showCaret(const Ref<Caret>& caret, int x, int y) {
    if (caret) {
        caret->setPosition(x, y); // takes no time, as the caret is hidden
        caret->blinking = true;
        caret->drawCaret(g.PLAIN);
    }
}

inline void endCaret(Ref<Caret>& holder) {
    if (const Ref<Caret> caret = std::exchange(holder, nullptr)) {
        caret->stop = true;
        hideCaret(caret);
    }
}

} // namespace kvm::widgets
