#include "widgets/bench.hpp"

using namespace bench;
using namespace std::chrono_literals;
using palmkvm::Point;
using palmkvm::test::TestDevice;

namespace {

struct Home : Spotlet, DialogOwner {
    void dialogDismissed(String title) override {
        registerSpotlet(NO_EVENT_OPTIONS);
        g.drawString(title, 0, 0);
    }
    void keyDown(int keyCode) override { g.drawString(String::valueOf(keyCode), 0, 0); }
};
KVM_CLASS(Home);

void showLines(int count) {
    make<Dialog>(make<Home>(), "title", numberedLines(count), "OK")->showDialog();
}

} // namespace

TEST_CASE("a Dialog outlives the function that made it, and hands the focus back") {
    TestDevice device([] { showLines(2); });
    CHECK(textDrawnIn(device, 200ms) == "0|1|OK|");
    device.type("a");
    device.tap(Point{20, 20});
    CHECK(textDrawnIn(device, 200ms).empty());
    device.tap(Point{120, 150});
    device.type("b");
    CHECK(textDrawnIn(device, 300ms) == "title|98|");
}

TEST_CASE("a Dialog scrolls from 13 lines on") {
    for (const int count : {12, 13}) {
        TestDevice device([=] { showLines(count); });
        device.runFor(200ms);
        device.tap(palmkvm::Button::down);
        device.tap(Point{146, 128});
        CHECK(textDrawnIn(device, 300ms) ==
              (count == 12 ? "" : "1|2|3|4|5|6|7|8|9|10|2|3|4|5|6|7|8|9|10|11|"));
    }
}

TEST_CASE("a HelpDisplay scrolls at a tap, and Done starts the named Spotlet with its options") {
    TestDevice device([] {
        make<HelpDisplay>(numberedLines(12), "com.example.Home", Spotlet::WANT_SYSTEM_KEYS)
            ->registerSpotlet(Spotlet::NO_EVENT_OPTIONS);
    });
    CHECK(textDrawnIn(device, 200ms) == "0|1|2|3|4|5|6|7|8|9|10|Done|");
    device.tap(Point{151, 133});
    CHECK(textDrawnIn(device, 200ms) == "1|2|3|4|5|6|7|8|9|10|11|");
    device.tap(Point{70, 150});
    device.runFor(200ms);
    device.tap(palmkvm::Button::hard1);
    CHECK(textDrawnIn(device, 200ms) == "516|");
}

TEST_CASE("a HelpDisplay whose class is unknown stays") {
    TestDevice device([] { make<HelpDisplay>("help", "Nobody", 0)->registerSpotlet(0); });
    device.tap(Point{70, 150});
    device.runFor(300ms);
    device.type("a");
    CHECK(textDrawnIn(device, 200ms) == "help|");
}

TEST_CASE("a Dialog's paint clears the screen, or the part of it that it was given") {
    onDevice([] {
        const auto overBlack = [](Dialog&& dialog) {
            g.drawRectangle(0, 0, 160, 160, g.PLAIN, 0);
            dialog.paint();
            return pixels(19, 20, 2, 1);
        };
        CHECK(overBlack(Dialog(nullptr, "", "", "OK")) == "..\n");
        CHECK(overBlack(Dialog(20, 20, 100, 80, nullptr, "", "", "OK")) == "#.\n");
    });
}
