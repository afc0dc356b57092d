#pragma once

#include "host/bindings.hpp"
#include "host/gamepads.hpp"
#include "host/skin.hpp"

namespace palmkvm {

/// One of the emulator's own actions, as its key goes down, repeats or comes up.
struct Command {
    enum class Phase : std::uint8_t { pressed, repeated, released };
    KeyAction action{};
    Phase phase = Phase::pressed;
    bool operator==(const Command&) const = default;
};

using Intent = std::variant<input::Action, Command>;

/// Turns keys, text, pads and the mouse into what the person means. A button is down while anything
/// holds it, and the host's auto-repeat never reaches the device.
class InputMap {
public:
    const Bindings& bindings() const { return bindings_; }
    void setBindings(Bindings bindings) { bindings_ = std::move(bindings); }
    void setWantsSystemKeys(bool wants) { wantsSystemKeys_ = wants; }

    /// While it is on, a key that has a letter or a sign types it, whatever it is bound to.
    void setTyping(bool typing) { typing_ = typing; }

    /// Takes key, text and mouse events, the last with their position in the layout's pixels.
    void handle(const SDL_Event& event, const Layout& layout);
    void handle(const PadChange& change);
    /// As Graffiti. What the Palm cannot write is left out.
    void type(std::string_view utf8);
    void releaseAll();

    std::vector<Intent> take() { return std::exchange(intents_, {}); }
    ButtonSet pressedButtons() const;
    /// Whose keys the window should name.
    Key::Device lastUsed() const { return lastUsed_; }
    /// What the event would do, if it is a key or a pad's button going down.
    std::optional<KeyAction> actionFor(const SDL_Event& event) const;

private:
    /// Whatever can hold an action down: a key, one pad's button, or the mouse.
    struct Finger {
        static constexpr SDL_JoystickID keyboard = -1, mouse = -2;
        SDL_JoystickID device = keyboard;
        int code = 0;
        bool operator==(const Finger&) const = default;
    };
    struct Hold {
        Finger finger;
        KeyAction action;
    };

    std::optional<KeyAction> actionFor(const SDL_Keysym& key) const;
    void keyDown(const SDL_KeyboardEvent& event);
    void mouseDown(Point pixel, const Layout& layout);
    void movePen(Point pixel, const Layout& layout);
    void mouseUp();
    void press(Finger finger, KeyAction action);
    void release(Finger finger);
    bool isHeld(KeyAction action) const;
    void stroke(std::uint8_t code) { intents_.emplace_back(input::Stroke{code}); }

    Bindings bindings_;
    bool wantsSystemKeys_ = false;
    bool typing_ = false;
    std::vector<Hold> holds_;
    Key::Device lastUsed_ = Key::Device::keyboard;
    bool penDown_ = false;
    /// A key's text follows it at once, and is not Graffiti if the key was bound or repeating.
    bool dropText_ = false;
    std::vector<Intent> intents_;
};

} // namespace palmkvm
