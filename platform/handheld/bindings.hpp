#pragma once

#include "handheld/actions.hpp"
#include "handheld/key.hpp"
#include "replay/run/program.hpp"

#include <span>

namespace palmkvm {

/// A line of the settings file: these keys for that action, in one game or in all.
struct Rebinding {
    std::string game; ///< In lower case; empty for all.
    KeyAction action{};
    std::vector<Key> keys;

    bool operator==(const Rebinding&) const = default;
};

/// Which key does what. A key has one action: the user's choice for this game, else their choice
/// for all games, else the game's own, else the default. Esc is always the launcher's.
class Bindings {
public:
    explicit Bindings(std::span<const Rebinding> user = {}, const Manifest& game = {});

    /// A key that is not bound with its Ctrl or Shift does what it does without them.
    std::optional<KeyAction> find(Key key) const;
    /// The game's own come last.
    std::vector<Key> keysFor(KeyAction action, Key::Device device) const;
    /// The keys to name for something that the game binds or labels: its own first. Else none.
    std::vector<Key> gameKeysFor(KeyAction action, Key::Device device) const;
    /// Whether Space, being otherwise unbound, fires in a game that takes the Palm's buttons.
    bool spaceFires() const { return spaceFires_; }
    /// What the game calls an action; empty if it does not say.
    const std::string& gameLabel(KeyAction action) const {
        return gameLabels_[static_cast<std::size_t>(action)];
    }

private:
    struct Binding {
        Key key;
        KeyAction action;
        bool fromGame = false;
    };

    void bind(Binding binding);
    std::optional<KeyAction> exactly(Key key) const;

    bool spaceFires_;
    std::vector<Binding> bindings_;
    std::array<std::string, actions.size()> gameLabels_;
};

} // namespace palmkvm
