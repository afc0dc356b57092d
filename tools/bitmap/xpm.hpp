#pragma once

#include "bitmap/shading.hpp"

#include <string>

namespace palmkvm::bitmap {

/// Whether it opens with the comment `/* XPM */`, which `readXpm` does not insist on.
bool beginsAsXpm(std::string_view text);

/// People type these files, so a slip is named with its line. SDL_image's reader would give stray
/// pixels for a short row, and refuses the grays that ImageMagick writes.
ColorImage readXpm(std::string_view text);
std::string writeXpm(const Picture& picture);

} // namespace palmkvm::bitmap
