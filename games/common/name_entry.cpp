#include "common/lettering.hpp"
#include "common/menu.hpp"
#include "common/pages.hpp"

#include <kvm/graphics.hpp>

#include <kvm/text_entry.hpp>

namespace arcade {
namespace {

using kvm::Graphics;

/// The grid's keys: these, then "rub out" and "done".
constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-";
constexpr int rubOut = letters.size();
constexpr int done = rubOut + 1;
constexpr int columns = 10;
constexpr int keys = done + 1;
constexpr char backspace = 8;

/// A held direction starts to run along the grid after this many frames.
constexpr int runAfter = 5;

Area placeOf(int key) {
    return {5 + key % columns * 15, 92 + key / columns * 16, 15, 16};
}

class NameEntry {
public:
    NameEntry(Console& console, std::string& name)
        : console_(console), name_(name), cursor_(name.empty() ? 0 : done) {
        drawName();
        for (int key = 0; key < keys; ++key) {
            drawKey(key);
        }
    }

    /// False once the name is done.
    bool step() {
        const Input& input = console_.tick();
        for (const char character : console_.typed()) {
            write(character);
        }
        steer(input);
        for (int key = 0; input.tap && key < keys; ++key) {
            if (placeOf(key).contains(*input.tap)) {
                moveTo(key);
                return strike();
            }
        }
        return !input.pressed.has(Key::fire) || strike();
    }

private:
    void steer(const Input& input) {
        heldFor_ = input.direction && !input.pressed.any() ? heldFor_ + 1 : 0;
        if (input.direction && (input.pressed.has(*input.direction) || heldFor_ > runAfter)) {
            constexpr std::array strides{-columns, columns, -1, 1};
            moveTo((cursor_ + keys + strides[static_cast<int>(*input.direction)]) % keys);
        }
    }

    bool strike() {
        if (cursor_ != done) {
            edit(cursor_ == rubOut ? backspace : letters[cursor_]);
            return true;
        }
        return false;
    }

    /// One who writes has no use for the grid, and will end with Return, which is fire.
    void write(char character) {
        if (character >= 'a' && character <= 'z') {
            character = static_cast<char>(character - 'a' + 'A');
        }
        if (character == backspace || (character >= '0' && character <= '9') ||
            letters.find(character) != std::string_view::npos) {
            edit(character);
            moveTo(done);
        }
    }

    void edit(char character) {
        // The last player's name is only an offer: a first letter replaces it.
        if (!std::exchange(edited_, true) && character != backspace) {
            name_.clear();
        }
        if (character != backspace && name_.size() < nameLimit) {
            name_ += character;
        } else if (character == backspace && !name_.empty()) {
            name_.pop_back();
        }
        console_.play(sounds::move);
        drawName();
    }

    void moveTo(int key) {
        drawKey(std::exchange(cursor_, key));
        drawKey(key);
    }

    void drawName() const {
        constexpr int pitch = 17;
        constexpr int top = 63;
        fill({pageArea.x, top, pageArea.width, 20}, Ink::white);
        for (int i = 0; i < nameLimit; ++i) {
            const int x = middle + (i - nameLimit / 2) * pitch + 1;
            const int length = static_cast<int>(name_.size());
            fill({x, top + 17, pitch - 3, i == length ? 3 : 1}, Ink::black);
            if (i < length) {
                drawBold(name_.substr(i, 1), x + 7, top, {Ink::black, Align::centre, 2});
            }
        }
    }

    void drawKey(int key) const {
        const Area place = placeOf(key);
        const bool marked = key == cursor_;
        fill(place, Ink::white);
        if (marked) {
            Graphics::drawRectangle(place.x, place.y, place.width, place.height - 1,
                                    Graphics::PLAIN, 3);
        }
        const Style style{marked ? Ink::white : Ink::black, Align::centre};
        if (key == done) {
            drawText("OK", place.centre().x + 1, place.y + 2, style);
        } else {
            drawBold(key == rubOut ? "<" : letters.substr(key, 1), place.centre().x, place.y + 4,
                     style);
        }
    }

    Console& console_;
    std::string& name_;
    int cursor_;
    int heldFor_ = 0;
    bool edited_ = false;
};

} // namespace

void enterName(Console& console, std::string& name, int score, int place) {
    drawPageFrame(place == 0 ? "A new record!" : "A high score!", "Pick or write your name");
    drawBold(std::to_string(score), middle, pageArea.y + 6, {Ink::black, Align::centre, 2});
    drawText("takes place " + std::to_string(place + 1), middle, pageArea.y + 23,
             {.align = Align::centre});
    Graphics::drawLine(pageArea.x + 2, 88, pageArea.right() - 3, 88, Graphics::GRAY);
    NameEntry entry(console, name);
    kvm::expectText(true);
    while (entry.step()) {
    }
    kvm::expectText(false);
    console.play(sounds::choose, Rank::tune);
}

} // namespace arcade
