#pragma once

#include "handheld/bindings.hpp"
#include "handheld/face.hpp"

#include <bitset>
#include <utility>

namespace palmkvm {

/// One of the emulator's own actions, as its key goes down, repeats or comes up.
struct Command {
    enum class Phase : std::uint8_t { pressed, repeated, released };
    KeyAction action{};
    Phase phase = Phase::pressed;
    bool operator==(const Command&) const = default;
};

using Intent = std::variant<input::Action, Command>;
using ButtonSet = std::bitset<buttons.size()>;

struct KeyPress {
    int code = 0;
    /// The key's letter, sign or control code in the user's layout. 0 if it has none.
    char32_t character = 0;
    /// The codes of the Ctrl, Alt and Shift keys that are down.
    std::vector<int> modifierKeys;
    bool repeat = false;
};

/// Turns keys, text, pads, the mouse and fingers into what the person means. A button is down while
/// anything holds it, and the host's auto-repeat never reaches the device.
class InputMap {
public:
    /// The host's number for the mouse or a finger.
    enum class PointerId : int {};

    const Bindings& bindings() const { return bindings_; }
    void setBindings(Bindings bindings) { bindings_ = std::move(bindings); }
    void setWantsSystemKeys(bool wants) { wantsSystemKeys_ = wants; }

    /// While it is on, a key that has a letter or a sign types it, whatever it is bound to.
    void setTyping(bool typing) { typing_ = typing; }

    void keyDown(const KeyPress& key);
    /// The text that follows a key's going down.
    void keyText(std::string_view utf8);
    void keyUp(int code);
    void handle(const PadChange& change);
    /// The first pointer to come down on the LCD is the pen.
    void pointerDown(PointerId pointer, Point pixel, const Face& face);
    void pointerMove(PointerId pointer, Point pixel, const Face& face);
    void pointerUp(PointerId pointer);
    /// As Graffiti. What the Palm cannot write is left out.
    void type(std::string_view utf8);
    void releaseAll();

    std::vector<Intent> take() { return std::exchange(intents_, {}); }
    bool isHeld(KeyAction action) const;
    ButtonSet pressedButtons() const;
    /// Whose keys the window should name.
    Key::Device lastUsed() const { return lastUsed_; }
    /// What the key would do.
    std::optional<KeyAction> actionFor(const KeyPress& key) const;

private:
    /// Whatever can hold an action down: a key, one pad's button, or a pointer.
    struct Finger {
        static constexpr int keyboard = -1, pointer = -2;
        int device = keyboard; ///< Or a pad's number.
        int code = 0;
        bool operator==(const Finger&) const = default;
    };
    struct Hold {
        Finger finger;
        KeyAction action;
        /// The button or command that this keeps down. None if it only wrote a stroke.
        std::optional<KeyAction> effect;
    };

    static Finger fingerOf(PointerId pointer) {
        return {Finger::pointer, static_cast<int>(pointer)};
    }
    /// Makes those the actions that a finger holds.
    void hold(Finger finger, std::span<const KeyAction> wanted);
    void release(Finger finger) { hold(finger, {}); }
    void press(Finger finger, KeyAction action);
    bool isInEffect(KeyAction action) const;
    void stroke(std::uint8_t code) { intents_.emplace_back(input::Stroke{code}); }

    Bindings bindings_;
    bool wantsSystemKeys_ = false;
    bool typing_ = false;
    std::vector<Hold> holds_;
    Key::Device lastUsed_ = Key::Device::keyboard;
    std::optional<PointerId> pen_;
    /// A key's text follows it at once, and is not Graffiti if the key was bound or repeating.
    bool dropText_ = false;
    std::vector<Intent> intents_;
};

} // namespace palmkvm
