#include "common/menu.hpp"

#include "common/lettering.hpp"

#include <kvm/graphics.hpp>

namespace arcade {
namespace {

constexpr int menuWidth = 112;
constexpr int menuLeft = (screenSize - menuWidth) / 2;

} // namespace

Menu::Menu(std::string_view heading, std::vector<std::string> items, int top, int marked)
    : items_(std::move(items)), top_(heading.empty() ? top : top + panelBand + 2), marked_(marked) {
    const int count = static_cast<int>(items_.size());
    drawPanel({menuLeft, top, menuWidth, rowOf(count).y - top}, heading);
    for (int item = 0; item < count; ++item) {
        drawRow(item);
    }
}

Area Menu::rowOf(int item) const {
    return {menuLeft, top_ + item * rowHeight, menuWidth, rowHeight};
}

void Menu::drawRow(int item) const {
    const Area row = rowOf(item);
    const Ink ink = item == marked_ ? Ink::white : Ink::black;
    fill(row, Ink::white);
    if (item == marked_) {
        kvm::Graphics::drawRectangle(row.x + 1, row.y + 1, row.width - 2, row.height - 2,
                                     kvm::Graphics::PLAIN, 3);
        drawBold(">", row.x + 4, row.y + 3, {ink});
        drawBold("<", row.right() - 4, row.y + 3, {ink, Align::right});
    }
    drawBold(items_[item], row.centre().x, row.y + 3, {ink, Align::centre});
}

void Menu::mark(int item) {
    drawRow(std::exchange(marked_, item));
    drawRow(marked_);
}

void Menu::relabel(int item, std::string label) {
    items_[item] = std::move(label);
    drawRow(item);
}

std::optional<Menu::Choice> Menu::ask(Console& console) {
    const int count = static_cast<int>(items_.size());
    for (;;) {
        const Input input = console.tick();
        for (int item = 0; input.tap && item < count; ++item) {
            if (rowOf(item).contains(*input.tap)) {
                mark(item);
                console.play(sounds::choose, Rank::tune);
                console.wait(100);
                return Choice{item, Key::fire};
            }
        }
        if (input.pressed.has(Key::up) != input.pressed.has(Key::down)) {
            mark((marked_ + (input.pressed.has(Key::up) ? count - 1 : 1)) % count);
            console.play(sounds::move);
        }
        for (const Key key : {Key::fire, Key::pause, Key::left, Key::right}) {
            if (input.pressed.has(key)) {
                console.play(key == Key::fire ? Tune(sounds::choose) : sounds::move, Rank::tune);
                return Choice{marked_, key};
            }
        }
        if (!input.pressed.any() && console.idle()) {
            return std::nullopt;
        }
    }
}

} // namespace arcade
