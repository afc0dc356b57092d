#include "support/seeded.hpp"
#include "widgets/bench.hpp"

using namespace bench;

namespace {

struct OpenBox : TextBox {
    using TextBox::heightM;
    using TextBox::shownText;
    using TextBox::TextBox;
    using TextBox::widthM;
};

String wrapped(const String& text, int width) {
    const OpenBox box(text, 0, 0, width, 100);
    String lines = "";
    for (int i = 0; i < box.getNumLines(); ++i) {
        lines = lines + box.shownText(i) + '|';
    }
    return lines;
}

struct Listener : ScrollOwner {
    void setScrollValue(int value) override { heard = heard + value + ' '; }
    String heard = "";
};

} // namespace

TEST_CASE("a TextBox breaks lines as the original did") {
    onDevice([] {
        CHECK(OpenBox::widthM == g.getWidth("e"));
        CHECK(OpenBox::heightM == g.getHeight("e"));
        // A digit is 5 wide, and a space 2.
        CHECK(wrapped("11 22 33", 21) == "11|22|33|");
        CHECK(wrapped("11 22 33", 22) == "11 22|33|");
        // After a line of exactly the width, the space counts in the next.
        CHECK(wrapped("11 22 33 44", 22) == "11 22|33|44|");
        CHECK(wrapped("11 22 33 44", 23) == "11 22|33 44|");
        CHECK(wrapped("1 2222222 3", 20) == "1|2222222|3|");
        CHECK(wrapped("1\n\n 2\n", 99) == "1||2||");
        CHECK(wrapped("11  22", 11) == "11|22|");
        CHECK(wrapped("", 99) == "|");
        CHECK(wrapped(nullptr, 99) == "");
    });
}

TEST_CASE("wrapping loses no word, and only a lone word is too wide") {
    onDevice([] {
        palmkvm::test::Seeded random(8);
        const auto words = [](const String& text) {
            std::string joined = text.utf8();
            std::erase_if(joined, [](char c) { return c == ' ' || c == '\n'; });
            return joined;
        };
        for (int round = 0; round < 300; ++round) {
            String text = "";
            for (int i = random.between(0, 60); i > 0; --i) {
                text += "miwl.aaee   \n"[random.between(0, 12)];
            }
            const int width = random.between(0, 60);
            const OpenBox box(text, 0, 0, width, 100);
            String shown = "";
            for (int i = 0; i < box.getNumLines(); ++i) {
                const String line = box.shownText(i);
                CHECK((g.getWidth(line) <= width || line.trim().indexOf(' ') < 0));
                shown += line;
            }
            CHECK(words(shown) == words(text));
        }
    });
}

TEST_CASE("a TextBox paints within its bounds, and resets the clip") {
    onDevice([] {
        TextBox("Unbreakable\nsecond\nthird", 10, 10, 30, 16).paint();
        g.drawLine(0, 0, 5, 0, g.PLAIN);
        CHECK(pixels() == pixelsOf([] {
                  g.drawLine(0, 0, 5, 0, g.PLAIN);
                  g.setDrawRegion(10, 10, 30, 16);
                  g.drawString("Unbreakable", 10, 10);
                  g.drawString("second", 10, 21);
                  g.resetDrawRegion();
              }));
    });
}

TEST_CASE("a VerticalScrollBar is two arrows, a gray track and a thumb") {
    onDevice([] {
        VerticalScrollBar bar(make<Listener>(), 0, 0, 20, 0, 2, 0);
        bar.paint();
        bar.setBounds(0, 0, 20, 0, 2, 1);
        bar.paint();
        CHECK(pixels(0, 0, 9, 20) == ".....#...\n....###..\n...#####.\n..#######\n.........\n"
                                     ".........\n....#.#..\n.....#...\n....#.#..\n.....#...\n"
                                     "....###..\n....###..\n....###..\n.....#...\n....#.#..\n"
                                     ".........\n..#######\n...#####.\n....###..\n.....#...\n");
    });
}

TEST_CASE("a VerticalScrollBar tells its owner of changes, and of other keys") {
    onDevice([] {
        const auto owner = make<Listener>();
        VerticalScrollBar bar(owner, 0, 10, 52, 1, 5, 1);
        bar.handlePenDown(4, 13);
        bar.handleKeyDown(Spotlet::PAGEUP);
        CHECK(owner->heard == "");
        bar.handlePenDown(4, 55);
        bar.handleKeyDown(Spotlet::PAGEDOWN);
        bar.handleKeyDown('x');
        bar.handlePenMove(4, 45);
        bar.handlePenMove(4, 14);
        CHECK(owner->heard == "2 3 3 4 1 ");
        CHECK(isBlank(pixels()));
        CHECK(bar.contains(7, 11));
        CHECK_FALSE(bar.contains(8, 11));
    });
}

TEST_CASE("a ScrollTextBox shows whole lines from where it is scrolled to") {
    onDevice([] {
        ScrollTextBox box(numberedLines(5), 10, 10, 60, 40);
        box.paint();
        for (int i = 0; i < 3; ++i) {
            box.handleKeyDown(Spotlet::PAGEDOWN);
        }
        CHECK_FALSE(box.contains(20, 20));
        CHECK(pixels() == pixelsOf([] {
                  TextBox("2\n3\n4", 10, 10, 52, 40).paint();
                  VerticalScrollBar(nullptr, 62, 10, 40, 0, 2, 2).paint();
              }));
        box.handlePenMove(20, 11); // on the text, level with the upper arrow
        CHECK(box.getScrollValue() == 1);
        box.setText("new");
        box.paint();
        CHECK(pixels() == pixelsOf([] { ScrollTextBox("new", 10, 10, 60, 40).paint(); }));
    });
}

TEST_CASE("text of more lines than its bar has pixels scrolls from end to end, with a thumb") {
    onDevice([] {
        ScrollTextBox box(numberedLines(5000), 0, 0, 60, 44);
        box.handlePenDown(56, 36);
        CHECK(box.getScrollValue() == 4996);
        CHECK(pixels(56, 37, 3, 1) == "###\n");
        box.handlePenMove(56, 5);
        CHECK(box.getScrollValue() == 0);
        CHECK(pixels(56, 6, 3, 1) == "###\n");
    });
}

TEST_CASE("a SelectScrollTextBox gives the line under the pen, and inverts it") {
    onDevice([] {
        SelectScrollTextBox box(numberedLines(2), 10, 10, 60, 40);
        for (const auto& [x, y] :
             {std::pair(9, 15), {54, 15}, {20, 11}, {20, 19}, {20, 37}, {20, 4}}) {
            CHECK(box.getSelection(x, y) == nullptr);
        }
        CHECK(box.getSelection(53, 23) == "1");
        CHECK(pixels() == pixelsOf([] { g.drawRectangle(10, 21, 44, 11, g.PLAIN, 0); }));
        box.setText(numberedLines(9));
        box.setScrollValue(4);
        CHECK(box.getSelection(10, 12) == "4");
        CHECK(box.getSelection(10, 46) == nullptr);
    });
}
