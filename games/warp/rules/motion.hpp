#pragma once

// Geometry without floating point, which KVM lacked.

#include "common/area.hpp"
#include "common/dice.hpp"
#include "common/pool.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace warp {

using arcade::Area;
using arcade::Dice;
using arcade::Point;
using arcade::Pool;

constexpr Area field{0, 0, 160, 144};
/// Pixels that the ground moves in a frame.
constexpr int scrollStep = 2;

/// What moves at a slant keeps its place in sixteenths of a pixel.
constexpr int fine = 16;
constexpr Point toFine(Point pixels) {
    return {pixels.x * fine, pixels.y * fine};
}
constexpr Point toPixels(Point place) {
    return {place.x >> 4, place.y >> 4};
}

constexpr int magnitude(int number) {
    return number < 0 ? -number : number;
}

/// Whether two points lie within `reach` of each other, across and down.
constexpr bool within(Point a, Point b, Point reach) {
    return magnitude(a.x - b.x) <= reach.x && magnitude(a.y - b.y) <= reach.y;
}

/// Angles run clockwise from the right, in 64ths of a turn.
constexpr int fullTurn = 64;
constexpr int halfTurn = fullTurn / 2;
constexpr int quarterTurn = fullTurn / 4;

inline constexpr std::array<int, quarterTurn + 1> sines{0,   25,  50,  74,  98,  121, 142, 162, 181,
                                                        198, 213, 226, 237, 245, 251, 255, 256};

/// `length` times the angle's sine.
constexpr int wave(int angle, int length) {
    const int inHalf = angle & (halfTurn - 1);
    const int height = sines[std::min(inHalf, halfTurn - inHalf)] * length / 256;
    return (angle & halfTurn) == 0 ? height : -height;
}

constexpr Point polar(int angle, int length) {
    return {wave(angle + quarterTurn, length), wave(angle, length)};
}

constexpr Point turned(Point vector, int angle) {
    return polar(angle, vector.x) + polar(angle + quarterTurn, vector.y);
}

/// A vector along `way`, of about that length.
constexpr Point scaled(Point way, int length) {
    const int across = magnitude(way.x);
    const int down = magnitude(way.y);
    const int distance = std::max(across, down) + std::min(across, down) * 3 / 8;
    return distance == 0 ? Point{-length, 0}
                         : Point{way.x * length / distance, way.y * length / distance};
}

/// A step from `from` towards `to`, of at most `limit`.
constexpr int stepTowards(int from, int to, int limit) {
    return std::clamp(to - from, -limit, limit);
}

} // namespace warp
