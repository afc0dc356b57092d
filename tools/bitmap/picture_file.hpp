#pragma once

// Files that hold one picture. They are read by their content, and written by their ending.

#include "bitmap/image_formats.hpp"
#include "bitmap/palm_bitmap.hpp"

namespace palmkvm::bitmap {

constexpr std::string_view pictureEndings = ".png, .gif, .bmp, .pbm, .xpm or .palm";

/// Whether the bytes begin as a picture of any format does.
bool beginsAsPicture(ByteSpan bytes);
/// The name counts only where the content does not tell: an XPM or a Palm bitmap with a slip at its
/// start is still read as one, so that the complaint says what is wrong.
Picture decodePicture(const Path& name, ByteSpan bytes, Shading shading = {});
Picture loadPicture(const Path& path, Shading shading = {});

bool hasPictureEnding(const Path& path);
bool keepsTransparency(const Path& path);
Bytes encodePicture(const Path& name, const Picture& picture, PalmEncoding palm = {});
void savePicture(const Path& path, const Picture& picture, PalmEncoding palm = {});

} // namespace palmkvm::bitmap
