#include "host/input_map.hpp"

#include "device/charset.hpp"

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

/// The strokes that no text event brings.
std::optional<std::uint8_t> strokeOf(SDL_Keycode key) {
    switch (key) {
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
    case SDLK_TAB:
        return static_cast<std::uint8_t>(key);
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return Stroke::newline;
    default:
        return std::nullopt;
    }
}

} // namespace

void InputMap::handle(const SDL_Event& event, const Layout& layout) {
    switch (event.type) {
    case SDL_KEYDOWN:
        keyDown(event.key);
        break;
    case SDL_KEYUP:
        dropText_ = false;
        release({Finger::keyboard, event.key.keysym.scancode});
        break;
    case SDL_TEXTINPUT:
        if (!std::exchange(dropText_, false)) {
            type(event.text.text);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT) {
            mouseDown({event.button.x, event.button.y}, layout);
        }
        break;
    case SDL_MOUSEMOTION:
        if (penDown_) {
            movePen({event.motion.x, event.motion.y}, layout);
        }
        break;
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) {
            mouseUp();
        }
        break;
    default:
        break;
    }
}

void InputMap::handle(const PadChange& change) {
    const Finger finger{change.pad, change.key.code};
    lastUsed_ = Key::Device::pad;
    if (!change.down) {
        release(finger);
    } else if (const auto action = bindings_.find(change.key)) {
        press(finger, *action);
    }
}

std::optional<KeyAction> InputMap::actionFor(const SDL_Event& event) const {
    if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        return bindings_.find(Key::onPad(event.cbutton.button));
    }
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 ? actionFor(event.key.keysym)
                                                              : std::nullopt;
}

std::optional<KeyAction> InputMap::actionFor(const SDL_Keysym& key) const {
    // A modifier that is itself bound, as Ctrl to fire, modifies nothing.
    const auto held = [&](SDL_Keymod flag, SDL_Scancode code) {
        return (key.mod & flag) != 0 && !bindings_.find(Key::onKeyboard(code));
    };
    const bool ctrl = held(KMOD_LCTRL, SDL_SCANCODE_LCTRL) || held(KMOD_RCTRL, SDL_SCANCODE_RCTRL);
    const bool alt = held(KMOD_LALT, SDL_SCANCODE_LALT) || held(KMOD_RALT, SDL_SCANCODE_RALT);
    const bool shift =
        held(KMOD_LSHIFT, SDL_SCANCODE_LSHIFT) || held(KMOD_RSHIFT, SDL_SCANCODE_RSHIFT);
    const bool hasCharacter =
        key.sym > ' ' && key.sym != SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
    if (typing_ && hasCharacter && !ctrl && !alt) {
        return std::nullopt;
    }
    const Key pressed = Key::onKeyboard(
        key.scancode, (ctrl ? Key::ctrl : 0) | (alt ? Key::alt : 0) | (shift ? Key::shift : 0));
    const std::optional<KeyAction> bound = bindings_.find(pressed);
    // With Shift it is still a space.
    const bool fires = bindings_.spaceFires() && wantsSystemKeys_ &&
                       pressed == Key::onKeyboard(SDL_SCANCODE_SPACE);
    return bound || !fires ? bound : KeyAction::fire;
}

void InputMap::keyDown(const SDL_KeyboardEvent& event) {
    const Finger finger{Finger::keyboard, event.keysym.scancode};
    const auto action = actionFor(event.keysym);
    lastUsed_ = Key::Device::keyboard;
    dropText_ = action || event.repeat != 0;
    if (event.repeat != 0) {
        for (const Hold& hold : holds_) {
            if (hold.finger == finger && isCommand(hold.action)) {
                intents_.emplace_back(Command{hold.action, Command::Phase::repeated});
            }
        }
    } else if (action) {
        press(finger, *action);
    } else if (const auto code = strokeOf(event.keysym.sym);
               code && (event.keysym.mod & KMOD_ALT) == 0) {
        stroke(*code);
    }
}

void InputMap::type(std::string_view utf8) {
    for (const char16_t character : toUtf16(utf8)) {
        if (const auto code = toPalmCode(character); code && character != '\r') {
            stroke(*code);
        }
    }
}

void InputMap::mouseDown(Point pixel, const Layout& layout) {
    if (const auto button = layout.buttonAt(pixel)) {
        press({Finger::mouse}, actionOf(*button));
    } else if (layout.lcd().contains(pixel)) {
        penDown_ = true;
        movePen(pixel, layout);
    }
}

void InputMap::movePen(Point pixel, const Layout& layout) {
    const Point at = layout.toDigitizer(pixel);
    intents_.emplace_back(input::Pen{{std::clamp(at.x, 0, digitizerBounds.right - 1),
                                      std::clamp(at.y, 0, digitizerBounds.bottom - 1)}});
}

void InputMap::mouseUp() {
    release({Finger::mouse});
    if (std::exchange(penDown_, false)) {
        intents_.emplace_back(input::Lift{});
    }
}

void InputMap::press(Finger finger, KeyAction action) {
    release(finger);
    for (const Substitute& substitute : substitutes) {
        if (action == substitute.action) {
            if (!wantsSystemKeys_) {
                stroke(substitute.stroke);
                return;
            }
            action = substitute.button;
        }
    }
    if (!isHeld(action)) {
        intents_.push_back(isCommand(action) ? Intent(Command{action})
                                             : input::Press{buttonOf(action)});
    }
    holds_.push_back({finger, action});
}

void InputMap::release(Finger finger) {
    const auto hold = std::find_if(holds_.begin(), holds_.end(),
                                   [&](const Hold& each) { return each.finger == finger; });
    if (hold == holds_.end()) {
        return;
    }
    const KeyAction action = hold->action;
    holds_.erase(hold);
    if (!isHeld(action)) {
        intents_.push_back(isCommand(action) ? Intent(Command{action, Command::Phase::released})
                                             : input::Release{buttonOf(action)});
    }
}

void InputMap::releaseAll() {
    mouseUp();
    while (!holds_.empty()) {
        release(holds_.front().finger);
    }
}

bool InputMap::isHeld(KeyAction action) const {
    return std::any_of(holds_.begin(), holds_.end(),
                       [&](const Hold& hold) { return hold.action == action; });
}

ButtonSet InputMap::pressedButtons() const {
    ButtonSet pressed;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        pressed[i] = isHeld(actionOf(buttons[i].button));
    }
    return pressed;
}

} // namespace palmkvm
