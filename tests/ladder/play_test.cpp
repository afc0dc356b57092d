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
