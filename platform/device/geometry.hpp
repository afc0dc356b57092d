#pragma once

#include <algorithm>
#include <cstdint>

namespace palmkvm {

/// The API takes any int as a coordinate, and keeps its low 16 bits.
constexpr int cut(int coordinate) {
    return static_cast<std::int16_t>(coordinate);
}

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// Half open: `right` and `bottom` lie just outside.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Rect sized(int x, int y, int width, int height) {
        return {x, y, x + width, y + height};
    }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr Point origin() const { return {left, top}; }
    constexpr bool empty() const { return left >= right || top >= bottom; }
    constexpr bool contains(Point p) const {
        return p.x >= left && p.x < right && p.y >= top && p.y < bottom;
    }
    constexpr Rect moved(Point by) const {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y};
    }
    constexpr Rect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
    friend constexpr Rect operator&(const Rect& a, const Rect& b) {
        return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
    }
};

constexpr int screenSize = 160;
constexpr Rect screenBounds{0, 0, screenSize, screenSize};

} // namespace palmkvm
