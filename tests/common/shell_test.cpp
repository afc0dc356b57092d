#include "common/shell.hpp"
#include "games/cabinet.hpp"
#include "games/saved_records.hpp"

#include <doctest/doctest.h>
#include <kvm/database.hpp>

namespace arcade::test {
namespace {

using palmkvm::Button;

constexpr Button fire = buttonFor(Key::fire);
constexpr Button left = buttonFor(Key::left);
constexpr Button right = buttonFor(Key::right);

/// Up scores 1000, right goes to the next level, and down loses.
class Toy final : public Game {
public:
    void drawTitle() override {}
    std::string_view drawHelp(int page) override {
        pagesSeen.push_back(page);
        return "Help";
    }
    Outcome play(Shell& shell, int level) override {
        starts.push_back(level);
        score_ = 0;
        while (shell.nextFrame()) {
            ++frames;
            score_ += shell.input().pressed.has(Key::up) ? 1000 : 0;
            if (shell.input().pressed.has(Key::right)) {
                shell.reachLevel(++level);
            }
            if (shell.input().pressed.has(Key::down)) {
                return Outcome::lost;
            }
        }
        return Outcome::quit;
    }
    void repaint() override { ++repaints; }
    int score() const override { return score_; }

    std::vector<int> starts;
    std::vector<int> pagesSeen;
    int frames = 0;
    int repaints = 0;

private:
    int score_ = 0;
};

struct Sitting {
    explicit Sitting(const palmkvm::Start& start = {})
        : device(
              [this] {
                  Shell(toy, {.name = "Toy",
                              .creator = "Toys",
                              .levels = 3,
                              .helpPages = 2,
                              .scoreToBeat = 800})
                      .run();
              },
              start, keyRepeat) {
        device.runFor(500ms);
    }

    void push(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) {
            device.tap(button);
            device.runFor(600ms);
        }
    }
    void tap(palmkvm::Point at) {
        device.tap(at);
        device.runFor(800ms);
    }
    /// Plays a game of 1000 points, up to the entry of a name.
    void earnAPlace() {
        push({fire, fire, Button::up, Button::down});
        device.runFor(4500ms);
    }

    Toy toy;
    palmkvm::test::TestDevice device;
};

/// The databases that a sitting leaves.
palmkvm::Start after(const std::function<void(Sitting&)>& actions,
                     const palmkvm::Start& start = {}) {
    Sitting sitting(start);
    actions(sitting);
    return restartOf(sitting.device);
}

HighScore bestIn(const palmkvm::Start& start) {
    return recordsIn(start, "Toys").scores[0];
}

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

TEST_CASE("a score goes in below its equals, and the last one drops out") {
    Records records = Records::fresh(800);
    records.add({"NEW", 700, 1});
    CHECK(records.scores[2].name == "NEW");
    CHECK(records.scores.back().score == 200);
    CHECK_FALSE(records.placeFor(200));
}

TEST_CASE("a record of another size is not taken for a table") {
    palmkvm::test::TestDevice([] {
        REQUIRE(saveRecords(Records::fresh(800), "Toy", "Toys"));
        CHECK(loadRecords("Toys") == Records::fresh(800));
        kvm::Database(0x53636F72, 0x546F7973, kvm::Database::READWRITE).setRecord(0, {1, 2, 3});
        CHECK_FALSE(loadRecords("Toys"));
    }).runToEnd();
}

} // namespace
} // namespace arcade::test
