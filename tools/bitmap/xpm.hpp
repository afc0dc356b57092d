#pragma once

#include "bitmap/sdl_surface.hpp"

namespace palmkvm::bitmap {

/// People type these files, so a slip is named with its line. SDL_image's reader would give stray
/// pixels for a short row, and refuses the grays that ImageMagick writes.
SdlSurface readXpm(std::string_view text);

} // namespace palmkvm::bitmap
