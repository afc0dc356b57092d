#include "common/buttons.hpp"

#include <utility>

namespace arcade {
namespace {

/// A repeat is put off by a tick when another key is in the queue,
constexpr Millis putOff = 10;
/// and its handler may have to wait for the game's time slice to end.
constexpr Millis lateness = putOff + 20;

} // namespace

// Held buttons repeat in turn, so each one that is down slows the others.
Millis Buttons::repeatInterval(Millis now) const {
    Millis length = 0;
    for (const History& key : keys_) {
        length += now - key.heard <= keyCount * repeatPeriod + lateness ? repeatPeriod : 0;
    }
    return length;
}

void Buttons::keyDown(Key key, Millis now) {
    History& history = keys_[static_cast<int>(key)];
    const Millis silence = now - history.heard;
    if (silence > repeatPeriod + lateness && silence > repeatInterval(now) + lateness) {
        pressed_.add(key);
        history.pressNumber = ++presses_;
    }
    history.heard = now;
}

Input Buttons::take(Millis now) {
    Input input{.pressed = std::exchange(pressed_, {})};
    const Millis silence = repeatInterval(now) + putOff;
    int newest = 0;
    for (int index = 0; index < keyCount; ++index) {
        const auto key = static_cast<Key>(index);
        const History& history = keys_[index];
        if (!input.pressed.has(key) && now - history.heard > silence) {
            continue;
        }
        input.held.add(key);
        if (key <= Key::right && history.pressNumber > newest) {
            newest = history.pressNumber;
            input.direction = key;
        }
    }
    return input;
}

} // namespace arcade
