#include "sitting.hpp"

#include <doctest/doctest.h>

namespace arcade::test {
namespace {

TEST_CASE("a held button goes one screen, and no further") {
    Sitting sitting;
    sitting.device.press(fire);
    sitting.device.runFor(5s);
    CHECK(sitting.toy.starts.empty());
    sitting.device.release(fire);
    sitting.device.runFor(200ms);
    sitting.push({fire});
    CHECK(sitting.toy.starts == std::vector{1});
}

TEST_CASE("the pen alone reads the help and starts a game") {
    Sitting sitting;
    for (const int y : {20, 104, 80, 80, 91}) {
        sitting.tap({80, y});
    }
    CHECK(sitting.toy.pagesSeen == std::vector{0, 1});
    CHECK(sitting.toy.starts == std::vector{1});
}

TEST_CASE("a pause holds the game, which is painted again after it") {
    Sitting sitting;
    sitting.push({fire, fire, Button::hard1});
    const int frames = sitting.toy.frames;
    sitting.device.runFor(1s);
    CHECK(sitting.toy.frames == frames);
    sitting.push({Button::menu});
    CHECK(sitting.toy.frames > frames);
    CHECK(sitting.toy.repaints == 1);
}

TEST_CASE("continue offers any level up to the furthest, after a restart too") {
    const palmkvm::Start start = after([](Sitting& sitting) {
        sitting.push({fire, fire, right, right, right, right});
    });
    {
        Sitting sitting(start);
        sitting.push({fire, Button::down, right, fire});
        CHECK(sitting.toy.starts == std::vector{3});
    }
    Sitting sitting(start);
    sitting.push({fire, Button::down, left, fire});
    CHECK(sitting.toy.starts == std::vector{2});
}

TEST_CASE("a name can be written, picked with the buttons, or tapped") {
    CHECK(bestIn(after([](Sitting& sitting) {
              sitting.earnAPlace();
              sitting.device.type("r2 d3\b2%abcdefg");
              sitting.push({fire});
          })) == HighScore{"R2D2ABCD", 1000, 1});
    CHECK(bestIn(after([](Sitting& sitting) {
              sitting.earnAPlace();
              sitting.push({fire, Button::down, right, fire, Button::up, left, left, fire});
          })).name == "AL");
    CHECK(bestIn(after([](Sitting& sitting) {
              sitting.earnAPlace();
              sitting.tap({27, 100});
              sitting.tap({72, 116});
              sitting.tap({147, 132});
          })).name == "BO");
}

TEST_CASE("Home leaves at once, and saves the score in play under the last name") {
    const palmkvm::Start first = after([](Sitting& sitting) {
        sitting.earnAPlace();
        sitting.device.type("Zed");
        sitting.push({fire, Button::home});
    });
    const palmkvm::Start second = after(
        [](Sitting& sitting) {
            sitting.push({fire, fire, Button::up, Button::up, right});
            sitting.device.tap(Button::home);
            sitting.device.runFor(200ms);
            CHECK(sitting.device.ended());
        },
        first);
    const Records records = recordsIn(second, "Toys");
    CHECK(records.scores[0] == HighScore{"ZED", 2000, 2});
    CHECK(records.scores[1] == HighScore{"ZED", 1000, 1});
    CHECK(records.scores[2].score == 800);
}

TEST_CASE("sound that is turned off stays off") {
    Sitting sitting(after([](Sitting& first) { first.push({fire, Button::up, fire}); }));
    sitting.earnAPlace();
    CHECK(sitting.toy.starts.size() == 1);
    CHECK(sitting.device.machine().output().tones.empty());
}

} // namespace
} // namespace arcade::test
