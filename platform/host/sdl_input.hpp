#pragma once

// SDL's events, as an InputMap takes them.

#include "handheld/input_map.hpp"
#include "handheld/layout.hpp"

#include <SDL.h>

namespace palmkvm {

/// Takes key, text and mouse events, the last with their position in the layout's pixels.
void feed(InputMap& input, const SDL_Event& event, const Layout& layout);

/// What the event would do, if it is a key or a pad's button going down.
std::optional<KeyAction> actionFor(const InputMap& input, const SDL_Event& event);

} // namespace palmkvm
