#include "check/random_input.hpp"

#include <random>

namespace palmkvm::check {
namespace {

class Player {
public:
    Player(std::uint32_t seed, Situation situation)
        : engine_(seed), applicationButtons_(situation.applicationButtons),
          labels_(situation.labels) {}

    std::vector<InputEvent> move(Millis from, Millis until) {
        const int manner = below(8);
        const Button favourite = anyButton();
        now_ = from;
        for (std::size_t whole = 0;; whole = events_.size()) {
            wait(200);
            if (manner == 0) {
                act(input::Press{favourite});
                wait(oneIn(2) ? 2000 : 100);
                act(input::Release{favourite});
            } else if (manner < 3) {
                holdButtons();
            } else if (manner < 5) {
                usePen();
            } else if (manner < 6) {
                type();
            } else {
                oneIn(3) ? usePen() : oneIn(6) ? type() : holdButtons();
            }
            if (now_ >= until - 20ms) {
                events_.resize(whole);
                return std::move(events_);
            }
        }
    }

    std::vector<InputEvent> play(Millis length) {
        for (wait(500); now_ < length; wait(oneIn(20) ? 3000 : 200)) {
            const int choice = below(10);
            if (choice < 6) {
                holdButtons();
            } else if (choice < 9) {
                usePen();
            } else {
                type();
            }
        }
        return std::move(events_);
    }

private:
    // Not a standard distribution, whose results differ between libraries.
    int below(int limit) { return static_cast<int>(engine_() % limit); }
    bool oneIn(int times) { return below(times) == 0; }
    void wait(int mostMillis) { now_ += Millis{10 + below(mostMillis / 10) * 10}; }
    void act(input::Action action) { events_.push_back({now_, std::move(action)}); }

    Button anyButton() {
        if (oneIn(25)) {
            return std::array{Button::menu, Button::calc, Button::find}[below(3)];
        }
        return std::array{Button::up,    Button::down,  Button::hard1,
                          Button::hard2, Button::hard3, Button::hard4}[below(
            applicationButtons_ ? 6 : 2)];
    }

    void holdButtons() {
        const Button first = anyButton(), second = anyButton();
        act(input::Press{first});
        wait(oneIn(3) ? 1500 : 100);
        if (second != first && oneIn(3)) {
            act(input::Press{second});
            wait(500);
            act(input::Release{second});
        }
        act(input::Release{first});
    }

    /// A drag starts on the screen, and may end below it.
    void usePen() {
        Point at{below(screenSize), below(screenSize)};
        if (!labels_.empty() && !oneIn(3)) {
            const Rect label = labels_[below(static_cast<int>(labels_.size()))];
            // A check box lies to the left of its label.
            at = {oneIn(5) ? std::max(label.left - 9, 0) : label.left + below(label.width()),
                  label.top + label.height() / 2};
        }
        act(input::Pen{at});
        for (int moves = oneIn(3) ? below(20) : 0; moves > 0; --moves) {
            wait(50);
            at = {std::clamp(at.x + below(41) - 20, 0, digitizerBounds.right - 1),
                  std::clamp(at.y + below(41) - 20, 0, digitizerBounds.bottom - 1)};
            act(input::Pen{at});
        }
        wait(100);
        act(input::Lift{});
    }

    void type() {
        using input::Stroke;
        constexpr std::array<std::uint8_t, 6> special{
            Stroke::backspace, Stroke::newline, Stroke::cursorLeft, Stroke::cursorRight, ' ', 0xE9};
        for (int count = 1 + below(6); count > 0; --count) {
            act(Stroke{oneIn(3) ? special[below(special.size())]
                                : static_cast<std::uint8_t>(' ' + below(95))});
            wait(100);
        }
    }

    std::mt19937 engine_;
    bool applicationButtons_;
    std::span<const Rect> labels_;
    Millis now_{};
    std::vector<InputEvent> events_;
};

} // namespace

std::vector<InputEvent> randomInput(std::uint32_t seed, Millis length, bool applicationButtons) {
    return Player(seed, {applicationButtons}).play(length);
}

std::vector<InputEvent> randomMove(std::uint32_t seed, Millis from, Millis until,
                                   Situation situation) {
    return Player(seed, situation).move(from, until);
}

} // namespace palmkvm::check
