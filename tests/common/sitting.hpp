#pragma once

// The smallest game, in a Shell on a test device.

#include "common/shell.hpp"
#include "games/cabinet.hpp"
#include "games/saved_records.hpp"

namespace arcade::test {

using palmkvm::Button;

constexpr Button fire = buttonFor(Key::fire);
constexpr Button left = buttonFor(Key::left);
constexpr Button right = buttonFor(Key::right);

/// Up scores 1000, right goes to the next level, left clears this one, and down loses.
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
            if (shell.input().pressed.has(Key::left)) {
                shell.clearLevel();
                shell.announce("Level clear", "");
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
inline palmkvm::Start after(const std::function<void(Sitting&)>& actions,
                            const palmkvm::Start& start = {}) {
    Sitting sitting(start);
    actions(sitting);
    return restartOf(sitting.device);
}

inline HighScore bestIn(const palmkvm::Start& start) {
    return recordsIn(start, "Toys").scores[0];
}

} // namespace arcade::test
