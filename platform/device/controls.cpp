#include "device/controls.hpp"

namespace palmkvm {
namespace {

bool opensAnotherApplication(Button button) {
    return (button >= Button::hard1 && button <= Button::hard4) || button == Button::home;
}

bool repeats(Button button) {
    return button <= Button::hard4;
}

} // namespace

void Controls::schedule(std::span<const InputEvent> events) {
    pending_.insert(pending_.end(), events.begin(), events.end());
    findNextDue();
}

void Controls::forgetScheduled() {
    pending_.clear();
    findNextDue();
}

Event Controls::take() {
    Event event = std::move(queue_.front());
    queue_.pop_front();
    queuedKeys_ -= event.kind == Event::Kind::keyDown ? 1 : 0;
    return event;
}

void Controls::deliver() {
    for (; !pending_.empty() && pending_.front().time <= deliveredThrough_; pending_.pop_front()) {
        std::visit([this](const auto& action) { apply(action); }, pending_.front().action);
    }
    if (nextRepeat() <= deliveredThrough_) {
        repeatKey();
    }
    if (nextPenMove() <= deliveredThrough_) {
        queue_.push_back({.kind = Event::Kind::penMove, .at = pen_->at});
        pen_->reported = pen_->at;
        pen_->nextSample = deliveredThrough_ + penSamplePeriod;
    }
    findNextDue();
}

void Controls::apply(const input::Press& press) {
    if (std::any_of(held_.begin(), held_.end(),
                    [&](const Held& held) { return held.button == press.button; })) {
        return;
    }
    held_.push_back(
        {press.button, repeats(press.button) ? deliveredThrough_ + repeat_.delay : never});
    strike(press.button);
}

void Controls::apply(const input::Release& release) {
    std::erase_if(held_, [&](const Held& held) { return held.button == release.button; });
}

void Controls::apply(const input::Stroke& stroke) {
    queueKey(stroke.code);
}

void Controls::apply(const input::Pen& pen) {
    if (pen_) {
        pen_->at = pen.at;
        return;
    }
    pen_ = {pen.at, pen.at, pen.at, deliveredThrough_ + penSamplePeriod};
    if (pen_->onScreen()) {
        queue_.push_back({.kind = Event::Kind::penDown, .at = pen.at});
    }
}

void Controls::apply(const input::Lift&) {
    if (!pen_) {
        return;
    }
    if (pen_->onScreen()) {
        queue_.push_back({.kind = Event::Kind::penUp, .at = pen_->at});
    } else if (const auto icon = silkButtonAt(pen_->start);
               icon && icon == silkButtonAt(pen_->at)) {
        strike(*icon);
    }
    pen_.reset();
}

void Controls::apply(const input::Beam& beam) {
    queue_.push_back({.kind = Event::Kind::beam, .data = beam.data});
}

void Controls::strike(Button button) {
    if (!wantsSystemKeys_ && opensAnotherApplication(button)) {
        userLeft_ = true;
    } else if (wantsSystemKeys_ || button != Button::power) {
        queueKey(info(button).keyCode);
    }
}

void Controls::queueKey(int code) {
    queue_.push_back({.kind = Event::Kind::keyDown, .key = code});
    ++queuedKeys_;
}

void Controls::repeatKey() {
    if (queuedKeys_ != 0) {
        repeatPausedUntil_ = deliveredThrough_ + tick;
        return;
    }
    const auto turn = std::find_if(held_.begin(), held_.end(), [this](const Held& held) {
        return held.repeatsFrom <= deliveredThrough_;
    });
    // Only a fresh press leaves the program: a dialog may have opened under a held button.
    if (wantsSystemKeys_ || !opensAnotherApplication(turn->button)) {
        queueKey(info(turn->button).keyCode);
    }
    std::rotate(turn, turn + 1, held_.end());
    repeatPausedUntil_ = deliveredThrough_ + repeat_.period;
}

Micros Controls::nextRepeat() const {
    Micros first = never;
    for (const Held& held : held_) {
        first = std::min(first, held.repeatsFrom);
    }
    return std::max(first, repeatPausedUntil_);
}

Micros Controls::nextPenMove() const {
    return pen_ && pen_->onScreen() && pen_->at != pen_->reported ? pen_->nextSample : never;
}

void Controls::findNextDue() {
    const Micros due =
        std::min({nextRepeat(), nextPenMove(), pending_.empty() ? never : pending_.front().time});
    nextDue_ = due == never ? never : std::max(tickAtOrAfter(due), tick);
}

} // namespace palmkvm
