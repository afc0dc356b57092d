#pragma once

#include "page.hpp"

namespace showcase {

/// A TextBox, a ScrollTextBox and a SelectScrollTextBox, with an IntVector of what was picked.
class LinesPage : public Page {
public:
    String title() const override { return "Lines"; }

    void paint() override {
        intro_->paint();
        g.drawBorder(4, 47, 66, 70, g.PLAIN, g.SIMPLE);
        menu_->paint();
        g.drawBorder(76, 47, 80, 70, g.PLAIN, g.SIMPLE);
        bill_->paint();
        showTotal();
    }

    void penDown(int x, int y) override {
        if (bill_->contains(x, y)) {
            bill_->handlePenDown(x, y);
        } else if (menu_->contains(x, y)) {
            menu_->handlePenDown(x, y);
        }
        const String line = menu_->getSelection(x, y);
        if (line != nullptr) {
            addToBill(line);
            Thread::sleep(200);
            menu_->paint();
        }
    }

    void penMove(int x, int y) override {
        if (bill_->contains(x, y)) {
            bill_->handlePenMove(x, y);
        } else if (menu_->contains(x, y)) {
            menu_->handlePenMove(x, y);
        }
    }

    void keyDown(int keyCode) override { menu_->handleKeyDown(keyCode); }

private:
    static constexpr int longestBill = 20;

    void addToBill(const String& dish) {
        String earlier = bill_->getText();
        if (prices_->size() == longestBill) {
            prices_->removeAllElements();
            earlier = "";
        }
        prices_->append(Integer::parseInt(dish.substring(dish.indexOf('$') + 1)));
        bill_->setText(String::valueOf(prices_->size()) + ". " + dish + "\n" + earlier);
        bill_->paint();
        showTotal();
    }

    void showTotal() const {
        int total = 0;
        for (int i = 0; i < prices_->size(); i++) {
            total += prices_->valueAt(i);
        }
        showStatus(String("Total: $") + total);
    }

    Ref<TextBox> intro_ = make<TextBox>(
        "Text wraps to fit its box. Tap a dish to put it on the bill.", 4, 20, 152, 22);
    Ref<SelectScrollTextBox> menu_ = make<SelectScrollTextBox>(
        "Soup $4\nSalad $5\nOmelette $6\nRisotto $9\nCurry $8\nNoodles $7\nPie $6\nCrêpe $4\n"
        "Sorbet $3\nCheese $5",
        6, 49, 62, 66);
    Ref<ScrollTextBox> bill_ = make<ScrollTextBox>("", 78, 49, 76, 66);
    Ref<IntVector> prices_ = make<IntVector>();
};

} // namespace showcase
