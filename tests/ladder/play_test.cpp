#include "games/bitmap_file.hpp"
#include "session.hpp"

#include <doctest/doctest.h>

namespace ladder::test {

using palmkvm::Button;

TEST_CASE("the status strip, updated a figure at a time, equals the one repainted after a pause") {
    Session session(Style::greedy);
    // The first floor of a department is empty, so nothing changes while the hero stands there.
    while (session.climb().level() < 3) {
        session.playFrame();
    }
    palmkvm::test::TestDevice& device = session.device();
    session.releaseAll();
    device.runFor(5s);
    const auto strip = [&] {
        return palmkvm::test::picture(device.screen(), {0, field.bottom(), 160, 160});
    };
    const std::string updated = strip();

    device.tap(Button::hard1);
    device.runFor(300ms);
    const int frame = session.climb().frame();
    device.runFor(1s);
    CHECK(session.climb().frame() == frame);
    device.tap(Button::hard1);
    device.runFor(300ms);
    CHECK(session.climb().frame() > frame);
    CHECK(strip() == updated);
}

// For tools/pictures, which marks the window at row 72.
TEST_CASE("write the Bitmaps" * doctest::skip()) {
    Session session(Style::greedy);
    const auto window = [&] { return session.lastFrame().drawn.at(1); };
    const auto restsThere = [&] { return window().args[1] == -2 * floorHeight; };
    while (session.climb().level() < 2 || restsThere()) {
        session.playFrame();
    }
    while (!restsThere()) {
        session.playFrame();
    }
    REQUIRE(window().args[3] == FloorBuffer::slots * floorHeight);
    for (int frame = 1; restsThere(); ++frame, session.playFrame()) {
        arcade::test::saveBitmap(window().bitmap, frame <= 2   ? "begun.pbm"
                                                  : frame <= 9 ? "halfway.pbm"
                                                               : "built.pbm");
    }
}

// Run it with: test_ladder --no-skip --test-case='write the demo'
TEST_CASE("write the demo" * doctest::skip()) {
    Session session(Style::greedy);
    while (session.climb().highestReached() < firstFloorOf(4) + 4) {
        session.playFrame();
    }
    REQUIRE(session.climb().lives() >= 3);
    session.saveAsDemo("ladder");
}

} // namespace ladder::test
