#pragma once

#include "host/settings.hpp"

#include <SDL.h>

namespace palmkvm {

/// Rebinding in the window: an action is picked, and the next key or pad button is added to its
/// keys, or taken from them if it is there already.
class KeyEditor {
public:
    /// `game` has no name on the launcher.
    explicit KeyEditor(Manifest game) : game_(std::move(game)) {}

    /// Whether changes hold in the running game alone, rather than in all.
    bool isForOneGame() const { return forOneGame_; }
    void toggleScope() { forOneGame_ = !forOneGame_ && !game_.name.empty(); }
    /// Those that hold in that scope.
    Bindings bindings(const Settings& settings) const;

    std::optional<KeyAction> awaited() const { return awaited_; }
    void await(KeyAction action) { awaited_ = action; }
    /// The key that an event gives. A modifier counts by itself only if it comes up unused.
    static std::optional<Key> keyOf(const SDL_Event& event);
    /// Ends the wait, and gives the line for the settings file. Esc gives none.
    std::optional<Rebinding> take(Key key, const Settings& settings);

private:
    Manifest game_;
    bool forOneGame_ = false;
    std::optional<KeyAction> awaited_;
};

} // namespace palmkvm
