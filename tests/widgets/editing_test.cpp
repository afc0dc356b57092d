#include "support/seeded.hpp"
#include "widgets/bench.hpp"

using namespace bench;

namespace {

template <class Widget>
void type(Widget& widget, std::string_view keys) {
    for (const char key : keys) {
        widget.handleKeyDown(static_cast<std::uint8_t>(key));
    }
}

/// Whether a caret stands there at some time in the next 300 ms.
bool blinksAt(int x, int y) {
    bool seen = false;
    for (int i = 0; i < 6; ++i) {
        Thread::sleep(50);
        seen = seen || pixels(x, y, 1, 11).find('.') == std::string::npos;
    }
    return seen;
}

} // namespace

TEST_CASE("a Caret blinks, moves at once, and ends erased") {
    onDevice([] {
        const auto caret = make<Caret>(100, 5, 5);
        caret->start();
        CHECK_FALSE(blinksAt(5, 5));
        caret->blinking = true;
        Thread::sleep(50);
        CHECK(pixels() == pixelsOf([] { g.drawLine(5, 5, 5, 15, g.PLAIN); }));
        caret->setPosition(9, 6);
        CHECK(pixels() == pixelsOf([] { g.drawLine(9, 6, 9, 16, g.PLAIN); }));
        Thread::sleep(100);
        CHECK(isBlank(pixels()));
        caret->blinking = false;
        CHECK_FALSE(blinksAt(9, 6));
        caret->blinking = true;
        Thread::sleep(20);
        CHECK_FALSE(isBlank(pixels()));
        caret->stop = true;
        caret->join();
        CHECK(isBlank(pixels()));
    });
}

TEST_CASE("eraseCaret erases even where the Caret is not showing") {
    onDevice([] {
        g.drawLine(5, 5, 5, 15, g.PLAIN);
        make<Caret>(100, 5, 5)->eraseCaret();
        CHECK(isBlank(pixels()));
    });
}

TEST_CASE("a TextField takes ASCII for as long as it fits") {
    onDevice([] {
        TextField field("1", 10, 10, 33, 14); // the text has from 18 to 43
        field.setUpperCase(true);
        type(field, "\ba\n\xE9x\x7F"
                    "23456");
        CHECK(field.getText() == "A234");
        CHECK(pixels() == pixelsOf([] {
                  g.drawString("1:", 10, 10);
                  g.drawString("A234", 18, 10);
                  g.drawLine(18, 23, 43, 23, g.GRAY);
              }));
        field.setText("much too long to fit");
        CHECK(isBlank(pixels(44, 0, 100, 30)));
        CHECK(field.pressed(19, 11));
        CHECK_FALSE(field.pressed(18, 11));
    });
}

TEST_CASE("a TextField's caret follows its text while it has the focus") {
    onDevice([] {
        TextField field("1", 10, 10, 100, 14);
        field.setFocus();
        CHECK(blinksAt(18, 10));
        type(field, "22");
        CHECK(blinksAt(28, 10));
        field.loseFocus();
        CHECK_FALSE(field.hasFocus());
        CHECK_FALSE(blinksAt(28, 10));
        field.setFocus();
        CHECK(Thread::activeCount() == 2);
        field.killCaret();
        CHECK_FALSE(blinksAt(28, 10));
        CHECK(Thread::activeCount() == 1);
        field.setFocus();
        CHECK(blinksAt(28, 10));
    });
}

TEST_CASE("a ScrollTextArea edits at its cursor, and keeps that in view") {
    onDevice([] {
        ScrollTextArea area(numberedLines(5), 10, 10, 60, 33);
        CHECK(area.getScrollValue() == 2);
        CHECK(blinksAt(15, 32));
        type(area, "\xE9\x80");
        area.handlePenDown(8, 25);
        type(area, "\x7F\bx");
        area.handlePenDown(100, 100);
        type(area, "y");
        CHECK(area.getText() == "0\n1\n2xy\n4é€");
        area.handlePenDown(30, 34);
        area.handleKeyDown(Spotlet::PAGEUP);
        CHECK_FALSE(area.setCaret());
        type(area, "!");
        CHECK(area.setCaret());
        area.kill();
        Thread::sleep(200);
        CHECK(Thread::activeCount() == 1);
    });
}

TEST_CASE("however it is edited, a ScrollTextArea's caret spoils no text and leaves no trace") {
    onDevice([] {
        palmkvm::test::Seeded random(9);
        for (int round = 0; round < 40; ++round) {
            ScrollTextArea area("", 10, 10, 80, 44);
            for (int step = 0; step < 40; ++step) {
                if (random.oneIn(4)) {
                    const int x = random.between(5, 90);
                    area.handlePenDown(x, random.between(5, 60));
                } else {
                    area.handleKeyDown("123   \n\b\x7F\x0B\x0C"[random.between(0, 10)]);
                }
                Thread::sleep(random.between(0, 100));
            }
            area.kill();
            REQUIRE(pixels() == pixelsOf([&] { area.paint(); }));
        }
    });
}
