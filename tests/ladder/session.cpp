#include "session.hpp"

#include <fmt/core.h>

namespace ladder::test {
namespace {

using namespace std::chrono_literals;
using namespace palmkvm::input;
using palmkvm::Button;

/// In the order of arcade::Key.
constexpr std::array buttonFor{Button::up,    Button::down,  Button::hard2,
                               Button::hard3, Button::hard4, Button::hard1};

bool isSamePlace(const Hero& a, const Hero& b) {
    return a.x() == b.x() && a.floor() == b.floor() && a.rise() == b.rise() &&
           a.stance() == b.stance();
}

} // namespace

Session::Session(Style style, const palmkvm::Start& start)
    : style_(style), device_([this] { game_.run(); }, start, {20ms, 20ms}) {
    push(arcade::Key::fire, 900ms);
    if (!start.databases.empty()) {
        push(arcade::Key::down, 300ms);
    }
    push(arcade::Key::fire, 500ms);
    push(arcade::Key::fire, 2400ms); // Away with the first panel.
    while (!game_.climb() || climb().frame() == 0) {
        frame_ = &device_.step();
    }
}

const ObservedFrame& Session::playFrame() {
    plan();
    const Intent intent = intents_.front();
    intents_.pop_front();
    hold(intent.move);
    if (intents_.empty() || intents_.front().move != intent.move) {
        // Let go just as the game looks, so that the button is long silent when it next does.
        hold({}, palmkvm::toMillis(frame_->drawn.front().time) + 65ms);
    }

    for (const int before = climb().frame(); climb().frame() == before;) {
        frame_ = &device_.step();
    }
    if (!isSamePlace(climb().hero(), intent.outcome.hero())) {
        intents_.clear();
    }
    return *frame_;
}

void Session::push(arcade::Key key, palmkvm::Millis after) {
    device_.runFor(after);
    hold(key);
    hold({});
}

void Session::plan() {
    if (intents_.size() >= 2) {
        return;
    }
    Climb ahead = intents_.empty() ? climb() : intents_.back().outcome;
    for (const Move move : findWayUp(ahead, style_)) {
        ahead.step(inputFor(move));
        intents_.push_back({move, ahead});
    }
    if (intents_.empty()) {
        throw std::runtime_error(fmt::format("no way up from floor {}", ahead.highestReached()));
    }
}

void Session::hold(Move move, palmkvm::Millis at) {
    const auto send = [&](arcade::Key key, bool down) {
        const Button button = buttonFor[static_cast<int>(key)];
        const palmkvm::Millis time = std::max(at, device_.machine().controls().earliestInput());
        script_ += fmt::format("{} {} {}\n", time.count(), down ? "press" : "release",
                               palmkvm::info(button).name);
        device_.input(down ? Action(Press{button}) : Release{button}, time);
    };
    if (held_ && held_ != move) {
        send(*held_, false);
    }
    if (move && held_ != move) {
        send(*move, true);
    }
    held_ = move;
}

} // namespace ladder::test
