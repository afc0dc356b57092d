#pragma once

#include "handheld/hints.hpp"
#include "handheld/layout.hpp"

#include <SDL.h>

namespace palmkvm {

/// The two lines beneath the device, and the messages above them.
void drawStatus(SDL_Renderer& renderer, const Layout& layout, const Status& status);

} // namespace palmkvm
