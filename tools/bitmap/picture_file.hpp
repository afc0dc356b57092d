#pragma once

// Files that hold one picture, told apart by their endings.

#include "bitmap/image_formats.hpp"
#include "bitmap/palm_bitmap.hpp"

namespace palmkvm::bitmap {

constexpr std::string_view pictureEndings = ".png, .gif, .bmp, .pbm, .xpm or .palm";

bool isPictureFile(const Path& path);
bool keepsTransparency(const Path& path);
Picture loadPicture(const Path& path, Shading shading = {});
void savePicture(const Path& path, const Picture& picture, PalmEncoding palm = {});

} // namespace palmkvm::bitmap
