#pragma once

#include "page.hpp"

namespace showcase {

/// Two TextFields and a ScrollTextArea. Each has a Caret, and it is for the page to see that only
/// one of them blinks.
class TextPage : public Page {
public:
    TextPage() { initials_->setUpperCase(true); }

    String title() const override { return "Text"; }

    void paint() override {
        name_->paint();
        initials_->paint();
        g.drawBorder(4, 61, 152, 70, g.PLAIN, g.SIMPLE);
        focusOn(focus_);
    }

    void penDown(int x, int y) override {
        if (name_->pressed(x, y)) {
            focusOn(name_);
        } else if (initials_->pressed(x, y)) {
            focusOn(initials_);
        } else if (y > 60 && y < 132) {
            if (focus_ != nullptr) {
                focusOn(nullptr);
            }
            notes_->handlePenDown(x, y);
        }
    }

    void penMove(int x, int y) override {
        if (notes_->contains(x, y)) {
            notes_->handlePenMove(x, y);
        }
    }

    void keyDown(int keyCode) override {
        if (focus_ != nullptr) {
            focus_->handleKeyDown(keyCode);
        } else if (notesTake(keyCode)) {
            notes_->handleKeyDown(keyCode);
        }
    }

    void hide() override {
        name_->killCaret();
        initials_->killCaret();
        notes_->kill();
    }

private:
    /// A ScrollTextArea inserts any key, the silk-screen ones too, and has no limit of its own.
    bool notesTake(int keyCode) const {
        constexpr int backspace = 8, longestNotes = 1000;
        return keyCode == backspace || keyCode == Spotlet::PAGEUP || keyCode == Spotlet::PAGEDOWN ||
               (keyCode < 256 && notes_->getText().length() < longestNotes);
    }

    /// Null stands for the notes. Their caret runs from construction to `kill`, so they are made
    /// anew.
    void focusOn(Ref<TextField> field) {
        name_->loseFocus();
        initials_->loseFocus();
        String notes = "Tap here, or on a line above, and type.\n";
        if (notes_ != nullptr) {
            notes_->kill();
            notes = notes_->getText();
        }
        notes_ = make<ScrollTextArea>(notes, 6, 63, 148, 66);
        focus_ = std::move(field);
        if (focus_ != nullptr) {
            notes_->kill();
            focus_->setFocus();
        }
    }

    Ref<TextField> name_ = make<TextField>("Name", 4, 21, 151, 14);
    Ref<TextField> initials_ = make<TextField>("Initials", 4, 39, 70, 14);
    Ref<TextField> focus_ = name_;
    Ref<ScrollTextArea> notes_;
};

} // namespace showcase
