#include "widgets/bench.hpp"

using namespace bench;

TEST_CASE("a Button is its label in a round border, which is gray when disabled") {
    onDevice([] {
        Button button("OK", 10, 20);
        for (const int mode : {g.PLAIN, g.GRAY}) {
            button.setEnabled(mode == g.PLAIN);
            button.paint();
            CHECK(pixels() == pixelsOf([&] {
                      g.drawString("OK", 12, 21);
                      g.drawBorder(10, 20, 17, 13, mode, 0x0301);
                  }));
        }
        CHECK_FALSE(button.pressed(12, 22));
    });
}

TEST_CASE("a Button is hit on its edges too, and flashes for 100 ms") {
    struct Watcher : Thread {
        void run() override {
            sleep(50);
            seen = pixels(9, 20, 19, 1);
        }
        std::string seen;
    };
    onDevice([] {
        Button button("OK", 10, 20);
        CHECK_FALSE(button.pressed(9, 20));
        CHECK_FALSE(button.pressed(28, 20));
        CHECK_FALSE(button.pressed(10, 34));
        const Ref<Watcher> watcher = make<Watcher>();
        watcher->start();
        const std::int64_t before = System::currentTimeMillis();
        CHECK(button.pressed(27, 33));
        CHECK(System::currentTimeMillis() - before == 100);
        CHECK(watcher->seen == ".#################.\n");
        button.setText("Longer");
        CHECK(button.pressed(28, 20));
        CHECK(isBlank(pixels()));
    });
}

TEST_CASE("a Bitmap Button is its picture alone") {
    onDevice([] {
        Button button(Bitmap(1, Array<byte>{0x0F, 0x33}), 1, 1);
        button.setEnabled(false);
        button.paint();
        CHECK(pixels(0, 0, 10, 4) == "..........\n.....####.\n...##..##.\n..........\n");
        button.setEnabled(true);
        CHECK(button.pressed(9, 3));
        CHECK_FALSE(button.pressed(10, 3));
    });
}

TEST_CASE("a CheckBox toggles wherever the pen is, and its label is no part of its target") {
    onDevice([] {
        CheckBox box(10, 20, "On");
        box.handlePenDown(0, 0);
        CHECK(box.getState());
        CHECK(pixels(10, 20, 16, 2) == "........##......\n######.###......\n");
        box.setState(false);
        CHECK(pixels() == pixelsOf([] {
                  g.drawBorder(11, 22, 6, 6, g.PLAIN, g.SIMPLE);
                  g.drawString("On", 26, 19);
              }));
        CHECK(box.pressed(26, 30));
        CHECK_FALSE(box.pressed(27, 25));
        CHECK_FALSE(box.getState());
        CHECK_NOTHROW(CheckBox().paint());
    });
}

TEST_CASE("a RadioGroup keeps one of its buttons selected") {
    onDevice([] {
        const auto group = make<RadioGroup>(2);
        const auto first = make<RadioButton>(10, 10, "a");
        const auto second = make<RadioButton>(10, 30, "b");
        const auto extra = make<RadioButton>();
        for (const Ref<RadioButton>& button : {first, second, extra}) {
            group->add(button);
        }
        CHECK(group->size() == 2);
        CHECK_FALSE(group->hasSelection());
        first->handlePenDown(0, 0);
        second->handlePenDown(0, 0);
        second->handlePenDown(0, 0);
        CHECK(group->getSelected() == second);
        CHECK(pixels() == pixelsOf([] {
                  g.drawRectangle(12, 32, 4, 4, g.PLAIN, 1);
                  for (const int y : {10, 30}) {
                      g.drawBorder(10, y, 8, 8, g.PLAIN, 0x0401);
                      g.drawString(y == 10 ? "a" : "b", 21, y - 1);
                  }
              }));
        first->setState(true);
        CHECK(second->isSelected());
        CHECK(group->getSelected() == group->buttonAt(0));
        group->setSelected(extra);
        CHECK_FALSE(group->hasSelection());
        CHECK(first->pressed(18, 18));
        CHECK_FALSE(first->pressed(19, 18));
    });
}

TEST_CASE("a Slider follows the pen, and leaves no trace of where it was") {
    onDevice([] {
        Slider slider(10, 20, 100, 1, 10, 10);
        slider.paint();
        slider.handlePenDown(45, 0);
        CHECK(slider.getValue() == 4);
        CHECK(pixels() == pixelsOf([] {
                  g.drawRectangle(40, 20, 10, 10, g.PLAIN, 1);
                  g.drawBorder(10, 23, 100, 4, g.PLAIN, g.SIMPLE);
                  g.drawString("Value:4", 30, 35);
              }));
        slider.handlePenMove(125, 0);
        CHECK(slider.getValue() == 12);
        CHECK(slider.contains(11, 21));
        CHECK_FALSE(slider.contains(11, 30));
    });
}

TEST_CASE("a Slider with more values than pixels moves in steps, and no size divides by zero") {
    onDevice([] {
        Slider slider(10, 20, 100, 0, 1000, 0);
        slider.handlePenDown(35, 0);
        CHECK(slider.getValue() == 250);
        CHECK(pixels(34, 30, 3, 1) == ".#.\n");
        slider.setSizeRange(0, 5, 4, 5);
        slider.handlePenDown(11, 0);
        CHECK(slider.getValue() == 6);
    });
}

TEST_CASE("a ValueSelector steps within its limits, and picks below the upper one") {
    onDevice([] {
        ValueSelector selector("n", 9, 11, 10, 0, 10);
        constexpr int less = 25, more = 41, any = 57;
        selector.paint();
        CHECK(selector.pressed(more, 15));
        CHECK(selector.pressed(more, 15));
        CHECK(selector.getValue() == 11);
        for (int i = 0; i < 3; ++i) {
            CHECK(selector.pressed(less, 15));
        }
        CHECK(pixels() == pixelsOf([] { ValueSelector("n", 9, 11, 9, 0, 10).paint(); }));
        int seen = 0;
        for (int i = 0; i < 200; ++i) {
            selector.pressed(any, 15);
            seen |= 1 << selector.getValue();
        }
        CHECK(seen == (1 << 9 | 1 << 10));
        CHECK_FALSE(selector.pressed(2, 15));

        ValueSelector fixed("n", 3, 3, 3, 0, 10);
        CHECK(fixed.pressed(any, 15));
        CHECK(fixed.getValue() == 3);
    });
}

TEST_CASE("List and IntVector grow by five, and check reads against capacity") {
    IntVector numbers;
    for (int i = 0; i < 6; ++i) {
        numbers.append(i * i);
    }
    CHECK(numbers.capacity() == 10);
    CHECK(numbers.valueAt(5) == 25);
    CHECK(numbers.valueAt(9) == 0);
    CHECK_THROWS_AS(numbers.valueAt(10), ArrayIndexOutOfBoundsException);
    CHECK_THROWS_AS(numbers.ensureCapacity(9), ArrayIndexOutOfBoundsException);
    numbers.ensureCapacity(11);
    CHECK(numbers.capacity() == 11);

    List list(0);
    list.append("a");
    CHECK(list.setElementAt("b", 1));
    CHECK_FALSE(list.setElementAt("c", 2));
    CHECK(list.size() == 1);
    CHECK(cast<String>(list.elementAt(1)) == "b");
    list.removeAllElements();
    CHECK(list.size() == 0);
    CHECK(list.elementAt(0) == nullptr);
}

TEST_CASE("a Slider's drawMarker draws all that shows, and the pen repaints it on the same value") {
    onDevice([] {
        Slider slider(10, 10, 100, 0, 9, 3);
        const std::string whole = pixelsOf([&] { slider.paint(); });
        CHECK(pixelsOf([&] { slider.drawMarker(g.PLAIN); }) == whole);
        CHECK(pixelsOf([&] { slider.handlePenMove(45, 12); }) == whole);
    });
}

TEST_CASE("a ValueSelector calls paint on a change, and only then") {
    struct Counting : ValueSelector {
        Counting() : ValueSelector("", 0, 1, 0, 0, 0) {}
        void paint() override { ++paints; }
        int paints = 0;
    };
    onDevice([] {
        Counting selector;
        CHECK(selector.pressed(35, 5));
        CHECK(selector.pressed(35, 5));
        CHECK(selector.getValue() == 1);
        CHECK(selector.paints == 1);
    });
}
