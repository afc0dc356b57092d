#include "session.hpp"

namespace ladder::test {
namespace {

bool isSamePlace(const Hero& a, const Hero& b) {
    return a.x() == b.x() && a.floor() == b.floor() && a.rise() == b.rise() &&
           a.stance() == b.stance();
}

} // namespace

Session::Session(Style style, const palmkvm::Start& start) : Cabinet(start), style_(style) {
    tapAfter(900ms, Key::fire);
    if (hasSavedGame()) {
        tapAfter(300ms, Key::down);
    }
    tapAfter(500ms, Key::fire);
    tapAfter(2400ms, Key::fire); // Away with the first panel.
    frame_ = &stepUntil([this] { return game().climb() && climb().frame() > 0; });
}

const ObservedFrame& Session::playFrame() {
    plan();
    const Intent intent = intents_.front();
    intents_.pop_front();
    holdOnly(intent.move);
    if (intents_.empty() || intents_.front().move != intent.move) {
        // Let go just as the game looks, so that the button is long silent when it next does.
        releaseAll(palmkvm::toMillis(frame_->drawn.front().time) + 65ms);
    }

    const int before = climb().frame();
    frame_ = &stepUntil([&] { return climb().frame() != before; });
    if (!isSamePlace(climb().hero(), intent.outcome.hero())) {
        intents_.clear();
    }
    return *frame_;
}

void Session::tapAfter(palmkvm::Millis wait, Key key) {
    device().runFor(wait);
    press(key);
    release(key);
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

} // namespace ladder::test
