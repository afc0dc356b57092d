#pragma once

#include "device/raster.hpp"

namespace palmkvm {

/// What a drawing operation touched, after clipping. Its cost goes by the words.
struct Touched {
    Rect area;
    int words = 0;

    static constexpr Touched allOf(Rect area) { return {area, columnsIn(area) * area.height()}; }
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

    Touched fill(Rect rect, Ink ink) const {
        return clipped(rect, [&](Rect area) { raster_.fill(surface_, area, ink); });
    }

    /// Source pixels outside their window leave the destination alone.
    Touched copy(const Surface& source, Rect from, Point to, CopyMode mode) const {
        const Point offset = to - from.origin();
        return clipped((from & screenBounds).moved(offset), [&](Rect area) {
            raster_.copy(source, area.origin() - offset, surface_, area, mode);
        });
    }

    /// `place` is where the whole Bitmap would lie.
    Touched paste(BitmapRows source, Rect place) const {
        return clipped(place, [&](Rect area) {
            raster_.paste(source, area.origin() - place.origin(), surface_, area);
        });
    }

    Touched fillRounded(Rect rect, int radius, Ink ink) const;
    /// The border lies outside `rect`.
    Touched border(Rect rect, Border border, Ink ink) const;
    /// Includes both ends, and has the same pixels in either direction.
    Touched line(Point from, Point to, Ink ink) const;
    /// `at` is the first cell's top left corner.
    Touched text(std::u16string_view text, Point at, TextMode mode = TextMode::plain) const;

private:
    template <class Draw>
    Touched clipped(Rect rect, Draw draw) const {
        const Rect area = rect & clip_;
        if (area.empty()) {
            return {};
        }
        const Touched touched = Touched::allOf(area);
        draw(area);
        return touched;
    }

    Surface& surface_;
    Rect clip_;
    const Raster& raster_;
};

} // namespace palmkvm
