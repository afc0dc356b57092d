#pragma once

#include "device/raster.hpp"

namespace palmkvm {

/// What a drawing operation reached, after clipping. Its cost goes by the words.
struct Touched {
    Rect area;
    int words = 0;

    static constexpr Touched allOf(Rect area) {
        return {area, (((area.right - 1) >> 4) - (area.left >> 4) + 1) * area.height()};
    }
    Touched& operator+=(const Touched& more);
};

struct Border {
    int corner = 0;
    int shadow = 0;
    int width = 1;
};

enum class TextMode { plain, inverted, erase };

int textWidth(std::u16string_view text);

/// Shapes, text and copies on one surface, within one clip. Coordinates may lie anywhere in the
/// range of 18 bits.
class Canvas {
public:
    explicit Canvas(Surface& surface, Rect clip = screenBounds,
                    const Raster& raster = rasterVariants().front())
        : surface_(surface), clip_(clip), raster_(raster) {}

    Touched fill(Rect rect, const Ink& ink) const {
        const Rect area = rect & clip_;
        if (area.empty()) {
            return {};
        }
        const Touched touched = Touched::allOf(area);
        raster_.fill(surface_, area, ink);
        return touched;
    }

    /// Copies the part `from` of a source, which must lie within it, moving it by `offset`.
    Touched copy(Source source, Rect from, Point offset, CopyMode mode) const {
        const Rect area = from.moved(offset) & clip_;
        if (area.empty()) {
            return {};
        }
        const Touched touched = Touched::allOf(area);
        raster_.copy(surface_, area, source, Point{} - offset, mode);
        return touched;
    }

    /// Source pixels outside their window leave the destination alone.
    Touched copy(const Surface& source, Rect from, Point to, CopyMode mode) const {
        return copy({source.row(0), Surface::stride}, from & screenBounds, to - from.origin(),
                    mode);
    }

    Touched fillRounded(Rect rect, int radius, const Ink& ink) const;
    /// The border lies outside `rect`.
    Touched border(Rect rect, Border border, const Ink& ink) const;
    /// Includes both ends, and has the same pixels in either direction.
    Touched line(Point from, Point to, const Ink& ink) const;
    /// `at` is the first cell's top left corner.
    Touched text(std::u16string_view text, Point at, TextMode mode = TextMode::plain) const;

private:
    Surface& surface_;
    Rect clip_;
    const Raster& raster_;
};

} // namespace palmkvm
