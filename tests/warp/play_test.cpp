// Whole games, played at the device's buttons.

#include "cockpit.hpp"
#include "games/saved_records.hpp"

#include <doctest/doctest.h>

namespace warp::test {
namespace {

using palmkvm::test::picture;

constexpr palmkvm::Rect statusStrip{0, field.height, field.width, 160};

TEST_CASE("the pilot wins the game within budget, and its name and progress survive a restart") {
    palmkvm::Start restart;
    int score = 0;
    {
        Cockpit cockpit;
        const World& world = cockpit.world();
        while (world.level().number < levelCount || world.phase() != World::Phase::cleared) {
            const palmkvm::test::ObservedFrame& frame = cockpit.fly();
            REQUIRE(frame.busy() <= palmkvm::Frame::budget);
            REQUIRE((frame.bitmapWrites == 16 || frame.bitmapWrites == 32));
        }
        score = world.player().score;
        cockpit.releaseAll();
        cockpit.device().runFor(6s);
        cockpit.push(Key::fire); // the ending
        cockpit.device().runFor(1s);
        cockpit.device().type("Ann");
        cockpit.push(Key::fire);
        restart = arcade::test::restartOf(cockpit.device());
    }
    const arcade::Records records = arcade::test::recordsIn(restart, "Warp");
    CHECK(records.scores[0] == arcade::HighScore{"ANN", score, levelCount});

    Cockpit cockpit(restart);
    CHECK(cockpit.world().level().number == levelCount);
    CHECK(cockpit.world().player().score == 0);
}

TEST_CASE("play runs at fifteen frames a second") {
    Cockpit cockpit;
    const auto start = cockpit.now();
    int frames = 0;
    for (; cockpit.now() < start + 10s; ++frames) {
        cockpit.fly();
    }
    CHECK(frames >= 148);
    CHECK(frames <= 153);
}

TEST_CASE("the ship moves on every frame from the press, and stops within two of the release") {
    Cockpit cockpit;
    cockpit.press(Key::fire);
    cockpit.press(Key::right);
    for (int frame = 0; frame < 10; ++frame) {
        const int before = cockpit.world().ship().at.x;
        cockpit.step();
        REQUIRE(cockpit.world().ship().at.x > before);
    }
    cockpit.release(Key::right);
    cockpit.step();
    const Point rest = cockpit.world().ship().at;
    cockpit.step();
    CHECK(cockpit.world().ship().at == rest);
    CHECK_FALSE(cockpit.world().bullets().empty());
}

TEST_CASE("the ship flies to the pen, firing") {
    Cockpit cockpit;
    cockpit.device().input(palmkvm::input::Pen{{60, 30}});
    cockpit.device().runFor(1s);
    CHECK(within(cockpit.world().ship().at, {60, 30}, {3, 3}));
    CHECK_FALSE(cockpit.world().bullets().empty());
}

TEST_CASE("a pause stops the world, and leaves no mark on the screen") {
    Cockpit cockpit;
    const palmkvm::Surface before = cockpit.device().screen();
    const int frame = cockpit.world().frame();
    cockpit.push(Key::pause);
    cockpit.device().runFor(2s);
    CHECK(cockpit.world().frame() == frame);
    CHECK(cockpit.device().screen() != before);
    cockpit.device().tap(palmkvm::Button::menu);
    while (cockpit.device().step().calls == 0) {
    }
    CHECK(picture(cockpit.device().screen()) == picture(before));
}

TEST_CASE("each lost ship takes a 15x15 icon off the strip, and the last ends the game") {
    Cockpit cockpit;
    const World& world = cockpit.world();
    const auto icon = [&](int index) {
        return picture(cockpit.device().screen(),
                       palmkvm::Rect::sized(1 + index * 15, statusStrip.top + 1, 15, 15));
    };
    const std::string ship = icon(0);
    const std::string blank = icon(3);
    REQUIRE(ship != blank);
    for (int lives = 3; lives > 0; --lives) {
        CHECK(icon(lives - 1) == ship);
        while (world.player().lives == lives) {
            cockpit.step();
        }
        CHECK(icon(lives - 1) == blank);
    }
    while (!world.shipIsLost()) {
        cockpit.step();
    }
    CHECK_THROWS_WITH(cockpit.step(), "play has stopped");
}

// Run it with: test_warp --no-skip --test-case='write the demo'
TEST_CASE("write the demo" * doctest::skip()) {
    Cockpit cockpit;
    while (cockpit.now() < 90s) {
        cockpit.fly();
    }
    cockpit.releaseAll();
    REQUIRE(cockpit.world().level().number == 2);
    cockpit.saveAsDemo("warp");
}

} // namespace
} // namespace warp::test
