#include "handheld/input_map.hpp"

#include "device/charset.hpp"

#include <algorithm>

namespace palmkvm {
namespace {

using input::Stroke;

/// What stands in for a button that would end a program which does not take system keys.
struct Substitute {
    KeyAction action;
    KeyAction button;
    std::uint8_t stroke;
};
constexpr std::array<Substitute, 3> substitutes{{
    {KeyAction::left, KeyAction::hard2, Stroke::cursorLeft},
    {KeyAction::right, KeyAction::hard3, Stroke::cursorRight},
    {KeyAction::fire, KeyAction::hard4, Stroke::newline},
}};

constexpr char32_t deleteCharacter = 127;

/// The strokes that no text event brings.
std::optional<std::uint8_t> strokeOf(char32_t character) {
    if (character == '\b' || character == '\t' || character == deleteCharacter) {
        return static_cast<std::uint8_t>(character);
    }
    return character == '\r' ? std::optional(Stroke::newline) : std::nullopt;
}

template <class Range, class Value>
bool isAmong(const Range& values, const Value& value) {
    return std::find(values.begin(), values.end(), value) != values.end();
}

} // namespace

// ---- Keys and pads ----

std::optional<KeyAction> InputMap::actionFor(const KeyPress& key) const {
    // A modifier that is itself bound, as Ctrl to fire, modifies nothing.
    const auto held = [&](int code) {
        return isAmong(key.modifierKeys, code) && !bindings_.find(Key::onKeyboard(code));
    };
    const bool ctrl = held(Key::leftCtrl) || held(Key::rightCtrl);
    const bool alt = held(Key::leftAlt) || held(Key::rightAlt);
    const bool shift = held(Key::leftShift) || held(Key::rightShift);
    if (typing_ && key.character > ' ' && key.character != deleteCharacter && !ctrl && !alt) {
        return std::nullopt;
    }
    const Key pressed = Key::onKeyboard(key.code, (ctrl ? Key::ctrl : 0) | (alt ? Key::alt : 0) |
                                                      (shift ? Key::shift : 0));
    const std::optional<KeyAction> bound = bindings_.find(pressed);
    // With Shift it is still a space.
    const bool fires =
        bindings_.spaceFires() && wantsSystemKeys_ && pressed == Key::onKeyboard(Key::space);
    return bound || !fires ? bound : KeyAction::fire;
}

void InputMap::keyDown(const KeyPress& key) {
    const Finger finger{Finger::keyboard, key.code};
    const auto action = actionFor(key);
    const bool withAlt =
        isAmong(key.modifierKeys, Key::leftAlt) || isAmong(key.modifierKeys, Key::rightAlt);
    lastUsed_ = Key::Device::keyboard;
    dropText_ = action || key.repeat;
    if (key.repeat) {
        for (const Hold& each : holds_) {
            if (each.finger == finger && isCommand(each.action)) {
                intents_.emplace_back(Command{each.action, Command::Phase::repeated});
            }
        }
    } else if (action) {
        release(finger); // in case the host has lost its coming up
        press(finger, *action);
    } else if (const auto code = strokeOf(key.character); code && !withAlt) {
        stroke(*code);
    }
}

void InputMap::keyText(std::string_view utf8) {
    if (!std::exchange(dropText_, false)) {
        type(utf8);
    }
}

void InputMap::keyUp(int code) {
    dropText_ = false;
    release({Finger::keyboard, code});
}

void InputMap::handle(const PadChange& change) {
    const Key key = Key::onPad(change.button);
    const Finger finger{change.pad, key.code};
    lastUsed_ = Key::Device::pad;
    release(finger);
    if (const auto action = bindings_.find(key); action && change.down) {
        press(finger, *action);
    }
}

void InputMap::type(std::string_view utf8) {
    for (const char16_t character : toUtf16(utf8)) {
        if (const auto code = toPalmCode(character); code && character != '\r') {
            stroke(*code);
        }
    }
}

// ---- Pointers ----

void InputMap::pointerDown(PointerId pointer, Point pixel, const Face& face) {
    hold(fingerOf(pointer), face.actionsAt(pixel));
    if (!pen_ && face.lcd.contains(pixel)) {
        pen_ = pointer;
        pointerMove(pointer, pixel, face);
    }
}

void InputMap::pointerMove(PointerId pointer, Point pixel, const Face& face) {
    if (pen_ == pointer) {
        intents_.emplace_back(input::Pen{face.toDigitizer(pixel)});
        return;
    }
    // A thumb that strays off the d-pad goes on steering as it was.
    const Finger finger = fingerOf(pointer);
    const bool isSteering = std::any_of(holds_.begin(), holds_.end(), [&](const Hold& each) {
        return each.finger == finger && steers(each.action);
    });
    if (const auto under = face.actionsAt(pixel);
        isSteering && !under.empty() && steers(under[0])) {
        hold(finger, under);
    }
}

void InputMap::pointerUp(PointerId pointer) {
    release(fingerOf(pointer));
    if (pen_ == pointer) {
        pen_.reset();
        intents_.emplace_back(input::Lift{});
    }
}

// ---- Holding ----

void InputMap::hold(Finger finger, std::span<const KeyAction> wanted) {
    std::vector<KeyAction> kept;
    for (auto each = holds_.begin(); each != holds_.end();) {
        if (each->finger != finger) {
            ++each;
        } else if (isAmong(wanted, each->action)) {
            kept.push_back(each++->action);
        } else {
            const std::optional<KeyAction> effect = each->effect;
            each = holds_.erase(each);
            if (effect && !isInEffect(*effect)) {
                intents_.push_back(isCommand(*effect)
                                       ? Intent(Command{*effect, Command::Phase::released})
                                       : input::Release{buttonOf(*effect)});
            }
        }
    }
    for (const KeyAction action : wanted) {
        if (!isAmong(kept, action)) {
            press(finger, action);
        }
    }
}

void InputMap::press(Finger finger, KeyAction action) {
    std::optional<KeyAction> effect = action;
    for (const Substitute& substitute : substitutes) {
        if (action == substitute.action) {
            effect = wantsSystemKeys_ ? std::optional(substitute.button) : std::nullopt;
            if (!effect) {
                stroke(substitute.stroke);
            }
        }
    }
    if (effect && !isInEffect(*effect)) {
        intents_.push_back(isCommand(*effect) ? Intent(Command{*effect})
                                              : input::Press{buttonOf(*effect)});
    }
    holds_.push_back({finger, action, effect});
}

void InputMap::releaseAll() {
    if (pen_) {
        pointerUp(*pen_);
    }
    while (!holds_.empty()) {
        release(holds_.front().finger);
    }
}

bool InputMap::isInEffect(KeyAction action) const {
    return std::any_of(holds_.begin(), holds_.end(),
                       [&](const Hold& each) { return each.effect == action; });
}

bool InputMap::isHeld(KeyAction action) const {
    return isInEffect(action) || std::any_of(holds_.begin(), holds_.end(), [&](const Hold& each) {
               return each.action == action;
           });
}

ButtonSet InputMap::pressedButtons() const {
    ButtonSet pressed;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        pressed[i] = isHeld(actionOf(buttons[i].button));
    }
    return pressed;
}

} // namespace palmkvm
