#pragma once

// Graphics written again from its description, a pixel at a time and with no thought of speed.

#include "device/font.hpp"
#include "device/surface.hpp"

#include <kvm/graphics.hpp>

#include <cmath>
#include <vector>

namespace palmkvm::test {

class PixelModel {
public:
    using G = kvm::Graphics;

    const Surface& window(int number) const { return windows_[number != 0 ? 1 : 0]; }
    void setDrawRegion(Rect region) { clip_ = region; }

    void rectangle(Rect rect, int mode, int radius) {
        forEachPixel([&](Point p) {
            if (inRounded(p, rect, radius)) {
                paint(p, mode, ((p.y % 2 == 0 ? 0xAA : 0x33) << p.x % 8 & 0x80) != 0);
            }
        });
    }

    void border(Rect rect, int mode, int corner, int shadow, int width) {
        const Rect outer = rect.grown(width);
        forEachPixel([&](Point p) {
            const bool covered = inRounded(p, outer, corner)
                                     ? !inRounded(p, rect, corner - width)
                                     : inRounded(p - Point{shadow, shadow}, outer, corner);
            if (covered && rect.width() >= 0 && rect.height() >= 0) {
                paint(p, mode, (p.x + p.y) % 2 == 0);
            }
        });
    }

    /// At each step of the longer axis, the nearest pixel; a tie goes towards the far end.
    void line(Point a, Point b, int mode) {
        const bool steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
        if (steep ? a.y > b.y : a.x > b.x) {
            std::swap(a, b);
        }
        const int steps = steep ? b.y - a.y : b.x - a.x;
        for (int i = 0; i <= steps; ++i) {
            const auto along = [&](int distance) {
                return steps == 0 ? 0 : static_cast<int>(std::lround(1.0 * distance * i / steps));
            };
            const Point p = a + Point{along(b.x - a.x), along(b.y - a.y)};
            paint(p, mode, (p.x + p.y) % 2 == 0);
        }
    }

    void text(std::u16string_view codes, Point at, int mode) {
        for (const char16_t code : codes) {
            for (int y = 0; y < fontHeight; ++y) {
                for (int x = 0; x < font[code].advance; ++x) {
                    const bool ink = (font[code].rows[y] & bitAt(x)) != 0;
                    if (mode != G::ERASE || ink) {
                        put(0, at + Point{x, y},
                            mode == G::ERASE || mode == G::INVERT ? !ink : ink);
                    }
                }
            }
            at.x += font[code].advance;
        }
    }

    void bitmap(Point at, const std::vector<short>& words) {
        for (int y = 0; y < words[1]; ++y) {
            for (int x = 0; x < words[0]; ++x) {
                put(0, at + Point{x, y},
                    (words[8 + y * words[2] / 2 + x / 16] << x % 16 & 0x8000) != 0);
            }
        }
    }

    void copy(Rect from, Point to, int mode, int source, int target) {
        const Surface readFirst = window(source);
        forEachPixel([&](Point p) {
            const Point q = p - from.origin() + to;
            if (from.contains(p) && screenBounds.contains(q)) {
                const bool s = readFirst.pixel(p);
                const bool d = window(target).pixel(q);
                put(target, q, std::array{s, d && s, d && !s, d != s, d || s, !s}[mode]);
            }
        });
    }

private:
    template <class Visit>
    static void forEachPixel(Visit visit) {
        for (int y = 0; y < screenSize; ++y) {
            for (int x = 0; x < screenSize; ++x) {
                visit(Point{x, y});
            }
        }
    }

    static bool inRounded(Point p, Rect rect, int radius) {
        if (!rect.contains(p)) {
            return false;
        }
        const int r = std::min({radius, (rect.width() - 1) / 2, (rect.height() - 1) / 2});
        const int dx = std::max({0, rect.left + r - p.x, p.x - (rect.right - 1 - r)});
        const int dy = std::max({0, rect.top + r - p.y, p.y - (rect.bottom - 1 - r)});
        return r <= 0 || dx * dx + dy * dy < r * r + r;
    }

    void paint(Point p, int mode, bool gray) {
        if (screenBounds.contains(p)) {
            put(0, p,
                mode == G::GRAY     ? gray
                : mode == G::INVERT ? !window(0).pixel(p)
                                    : mode != G::ERASE);
        }
    }

    void put(int target, Point p, bool black) {
        if (screenBounds.contains(p) && (target != 0 || clip_.contains(p))) {
            windows_[target != 0 ? 1 : 0].setPixel(p, black);
        }
    }

    std::array<Surface, 2> windows_;
    Rect clip_ = screenBounds;
};

} // namespace palmkvm::test
