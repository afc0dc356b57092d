#pragma once

#include "page.hpp"
#include "widgets_art.hpp"

namespace showcase {

/// Button, CheckBox, RadioButton and RadioGroup.
class ButtonsPage : public Page {
public:
    ButtonsPage() {
        sizes_->add(make<RadioButton>(6, 94, "Small"));
        sizes_->add(make<RadioButton>(56, 94, "Medium"));
        sizes_->add(make<RadioButton>(114, 94, "Large"));
    }

    String title() const override { return "Buttons"; }

    void paint() override {
        order_->paint();
        star_->paint();
        g.drawString("A Bitmap button", 82, 25);
        closed_->paint();
        milk_->paint();
        for (int i = 0; i < sizes_->size(); i++) {
            sizes_->buttonAt(i)->paint();
        }
        showStatus(status_);
    }

    void penDown(int x, int y) override {
        if (order_->pressed(x, y)) {
            status_ = describeOrder();
        } else if (star_->pressed(x, y)) {
            status_ = String("Stars given: ") + ++stars_;
        } else if (milk_->pressed(x, y)) {
            milk_->handlePenDown(x, y);
        } else if (closed_->pressed(x, y)) {
            closed_->handlePenDown(x, y);
            order_->setEnabled(!closed_->getState());
            order_->paint();
        }
        for (int i = 0; i < sizes_->size(); i++) {
            if (sizes_->buttonAt(i)->pressed(x, y)) {
                sizes_->buttonAt(i)->handlePenDown(x, y);
            }
        }
        showStatus(status_);
    }

private:
    String describeOrder() const {
        if (!sizes_->hasSelection()) {
            return "Choose a size first.";
        }
        const StringBuffer order("One ");
        order.append(sizes_->getSelected()->getText().toLowerCase()).append(" coffee");
        return order.append(milk_->getState() ? ", with milk." : ", black.").toString();
    }

    Ref<Button> order_ = make<Button>(" Order ", 6, 24);
    Ref<Button> star_ = make<Button>(Bitmap(art::star), 62, 23);
    Ref<CheckBox> closed_ = make<CheckBox>(5, 51, "Disable the Order button");
    Ref<CheckBox> milk_ = make<CheckBox>(5, 70, "With milk");
    Ref<RadioGroup> sizes_ = make<RadioGroup>(3);
    String status_ = "Order a coffee.";
    int stars_ = 0;
};

} // namespace showcase
