#include "device/canvas.hpp"

#include "device/charset.hpp"
#include "device/font.hpp"

#include <cmath>
#include <cstdlib>
#include <utility>

namespace palmkvm {
namespace {

struct Span {
    int left = 0;
    int right = 0;
};

/// A rectangle whose corners are quarter circles.
class Rounded {
public:
    Rounded(Rect rect, int radius)
        : rect_(rect),
          radius_(std::max(0, std::min(radius, (std::min(rect.width(), rect.height()) - 1) / 2))) {}

    /// The rows below the top corners and above the bottom ones, which are all alike.
    Rect straightPart() const {
        return {rect_.left, rect_.top + radius_, rect_.right, rect_.bottom - radius_};
    }

    Span spanAt(int y) const {
        if (y < rect_.top || y >= rect_.bottom) {
            return {rect_.left, rect_.left};
        }
        const int rise = radius_ - std::min(y - rect_.top, rect_.bottom - 1 - y);
        if (rise <= 0) {
            return {rect_.left, rect_.right};
        }
        // The slack of radius - 1 makes radius 1 cut one pixel and radius 3 a Palm button's corner.
        const int run = static_cast<int>(std::sqrt(radius_ * (radius_ + 1) - 1 - rise * rise));
        return {rect_.left + radius_ - run, rect_.right - radius_ + run};
    }

private:
    Rect rect_;
    int radius_;
};

/// Calls `draw(top, bottom)` for each row of `rows`, but once for all those of `alike`.
template <class Draw>
void forEachBand(Rect rows, Rect alike, Draw draw) {
    for (int y = rows.top; y < rows.bottom;) {
        const int end = y >= alike.top && y < alike.bottom ? alike.bottom : y + 1;
        draw(y, end);
        y = end;
    }
}

const Glyph& glyphFor(char16_t character) {
    return font[character <= UINT8_MAX ? character : toPalmCode(character).value_or('?')];
}

} // namespace

Touched& Touched::operator+=(const Touched& more) {
    if (words == 0) {
        area = more.area;
    } else if (more.words != 0) {
        area = {std::min(area.left, more.area.left), std::min(area.top, more.area.top),
                std::max(area.right, more.area.right), std::max(area.bottom, more.area.bottom)};
    }
    words += more.words;
    return *this;
}

Touched Canvas::fillRounded(Rect rect, int radius, Ink ink) const {
    const Rounded shape(rect, radius);
    Touched touched;
    forEachBand(rect & clip_, shape.straightPart(), [&](int top, int bottom) {
        const Span span = shape.spanAt(top);
        touched += fill({span.left, top, span.right, bottom}, ink);
    });
    return touched;
}

Touched Canvas::border(Rect rect, Border border, Ink ink) const {
    if (rect.width() < 0 || rect.height() < 0) {
        return {};
    }
    const Rect outside = rect.grown(border.width);
    const Rounded inner(rect, border.corner - border.width);
    const Rounded outer(outside, border.corner);
    const Rounded shadow(outside.moved({border.shadow, border.shadow}), border.corner);
    const Rect rows{outside.left, outside.top, outside.right, outside.bottom + border.shadow};
    const Rect alike = inner.straightPart() & outer.straightPart() & shadow.straightPart();
    Touched touched;
    // Each pixel is drawn once only, or inverting would undo itself.
    forEachBand(rows & clip_, alike, [&](int top, int bottom) {
        const auto fillAround = [&](Span span, Span hole) {
            touched += fill({span.left, top, std::min(span.right, hole.left), bottom}, ink);
            touched += fill({std::max(span.left, hole.right), top, span.right, bottom}, ink);
        };
        const Span span = outer.spanAt(top);
        fillAround(span, inner.spanAt(top));
        if (border.shadow != 0) {
            fillAround(shadow.spanAt(top), span);
        }
    });
    return touched;
}

Touched Canvas::line(Point from, Point to, Ink ink) const {
    const Rect bounds{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x) + 1,
                      std::max(from.y, to.y) + 1};
    const Rect visible = bounds & clip_;
    if (from.x == to.x || from.y == to.y || visible.empty()) {
        return fill(bounds, ink);
    }
    // From here on x is the longer axis, and the line runs along it.
    const bool steep = bounds.height() > bounds.width();
    const auto turned = [steep](Point p) { return steep ? Point{p.y, p.x} : p; };
    from = turned(from);
    to = turned(to);
    if (from.x > to.x) {
        std::swap(from, to);
    }
    const std::int64_t run = to.x - from.x;
    const std::int64_t rise = std::abs(to.y - from.y);
    const int step = to.y > from.y ? 1 : -1;

    // Bresenham's error at the first visible step follows directly, however far away the end is.
    Point at = turned(visible.origin());
    const int end = turned({visible.right, visible.bottom}).x;
    std::int64_t error = 2 * rise * (at.x - from.x) + run;
    at.y = from.y + step * static_cast<int>(error / (2 * run));
    error %= 2 * run;

    // Pixels are gathered, and written a word at a time.
    const InkRecipe recipe = recipeFor(ink);
    int words = 0;
    Point inWord;
    Word bits = 0;
    const auto write = [&] {
        Word& word = surface_.word(inWord.x >> 4, inWord.y);
        word = static_cast<Word>(combined(recipe.mode, word, recipe.rows[inWord.y & 1], bits));
        words += std::exchange(bits, 0) != 0 ? 1 : 0;
    };
    for (; at.x < end; ++at.x) {
        const bool turns = (error += 2 * rise) >= 2 * run;
        if (const Point p = turned(at); visible.contains(p)) {
            inWord = p;
            bits |= bitAt(p.x & (wordBits - 1));
            if (steep || turns || (p.x & (wordBits - 1)) == wordBits - 1) {
                write();
            }
        }
        if (turns) {
            error -= 2 * run;
            at.y += step;
        }
    }
    write();
    return {visible, words};
}

int textWidth(std::u16string_view text) {
    int width = 0;
    for (const char16_t character : text) {
        width += glyphFor(character).advance;
    }
    return width;
}

Touched Canvas::text(std::u16string_view text, Point at, TextMode mode) const {
    // The glyphs are set into a strip that lines up with the screen, which is then copied once.
    static thread_local Surface strip;
    // All rows at once: the upper halves are the word that x lies in, and the lower the next.
    std::array<std::uint32_t, fontHeight> pending{};
    const auto flush = [&](int column) {
        for (int y = 0; y < fontHeight; ++y) {
            strip.word(column, y) = static_cast<Word>(pending[y] >> wordBits);
            pending[y] <<= wordBits;
        }
    };
    int x = at.x;
    for (const char16_t character : text) {
        if (x >= clip_.right) {
            break;
        }
        const Glyph& glyph = glyphFor(character);
        const int next = x + glyph.advance;
        if (next > clip_.left) {
            for (int y = 0; y < fontHeight; ++y) {
                pending[y] |= std::uint32_t{glyph.rows[y]} << (wordBits - (x & (wordBits - 1)));
            }
            if (next >> 4 != x >> 4) {
                flush(x >> 4);
            }
        }
        x = next;
    }
    if (x > clip_.left && x > at.x && at.x < clip_.right) {
        flush(x >> 4);
    }
    constexpr std::array modes{CopyMode::overwrite, CopyMode::bitNot, CopyMode::andNot};
    return copy(strip, {at.x, 0, x, fontHeight}, at, modes[static_cast<std::size_t>(mode)]);
}

} // namespace palmkvm
