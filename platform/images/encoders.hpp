#pragma once

// Images as the bytes of a file. Each of these throws std::runtime_error where it fails.

#include "device/bytes.hpp"
#include "images/color.hpp"

#include <iosfwd>
#include <memory>

struct st_gif; // cgif's encoder

namespace palmkvm {

struct IndexedImage {
    int width = 0;
    int height = 0;
    /// At most 256 colours. Only the first may be transparent, which PNG and GIF keep.
    std::vector<Color> palette;
    /// Places in the palette, row by row from the top.
    Bytes pixels;
};

Bytes encodePng(const IndexedImage& image);
Bytes encodeGif(const IndexedImage& image);
Bytes encodeBmp(const IndexedImage& image);
/// What is darker than mid gray is black.
Bytes encodePbm(const IndexedImage& image);

/// Writes a GIF a frame at a time. Whether `out` took the bytes is for its owner to check.
class GifEncoder {
public:
    enum class Kind { still, loop };

    /// Every frame has the size and the palette of `model`.
    GifEncoder(std::ostream& out, const IndexedImage& model, Kind kind);

    void add(const IndexedImage& frame, std::uint16_t centiseconds = 0);
    /// Nothing may be added afterwards.
    void finish();

private:
    Kind kind_;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

} // namespace palmkvm
