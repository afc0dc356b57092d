#pragma once

// The formats that paint programs read and write.

#include "bitmap/files.hpp"
#include "bitmap/shading.hpp"

#include <optional>

namespace palmkvm::bitmap {

/// `pbm` stands for PGM and PPM too. JPEG is only read.
enum class ImageFormat { png, gif, bmp, pbm, xpm, jpeg };

/// By the file's signature.
std::optional<ImageFormat> imageFormatOf(ByteSpan bytes);

Picture decodeImage(ByteSpan bytes, ImageFormat format, Shading shading = {});
/// Transparent pixels become white in BMP and PBM.
Bytes encodeImage(const Picture& picture, ImageFormat format);

// SDL_image reads the other formats, but gets these two wrong: it misplaces a gray PNG's
// transparent colour, and takes a GIF's first frame for the whole picture.

ColorImage readPng(ByteSpan bytes);
/// The first frame, in its place. What it does not cover is transparent, as in a browser.
ColorImage readGif(ByteSpan bytes);

} // namespace palmkvm::bitmap
