#pragma once

// The field's three measures: cells, which hold textures; positions, the original's steps along
// the streets, which hold dots; and screen pixels, by which the figures move.

#include "common/area.hpp"

#include <array>
#include <cstdint>

namespace webtrouble {

using arcade::Area;
using arcade::Point;

/// Numbered as the original's line-of-sight test numbers them.
enum class Direction : std::uint8_t { none, left, up, right, down };
inline constexpr std::array<Direction, 4> directions{Direction::left, Direction::up,
                                                     Direction::right, Direction::down};

constexpr Direction opposite(Direction direction) {
    using enum Direction;
    constexpr std::array opposites{none, right, down, left, up};
    return opposites[static_cast<int>(direction)];
}

constexpr Point unit(Direction direction) {
    constexpr std::array<Point, 5> units{{{0, 0}, {-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    return units[static_cast<int>(direction)];
}

constexpr int columns = 7;
constexpr int rows = 6;

struct Cell {
    int column = 0;
    int row = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// A value for each cell.
template <class T>
struct CellTable {
    T values[rows][columns]{};

    constexpr T& operator[](Cell cell) { return values[cell.row][cell.column]; }
    constexpr const T& operator[](Cell cell) const { return values[cell.row][cell.column]; }
};

inline constexpr auto allCells = [] {
    std::array<Cell, columns * rows> cells;
    for (int index = 0; index < columns * rows; ++index) {
        cells[index] = {index % columns, index / columns};
    }
    return cells;
}();

struct Position {
    int x = 0;
    int y = 0;

    constexpr Position next(Direction direction) const {
        return {x + unit(direction).x, y + unit(direction).y};
    }
    friend constexpr bool operator==(Position, Position) = default;
};

constexpr Position firstPosition{2, 1};
constexpr Position lastPosition{37, 19};
constexpr int stepsAcross = 5;
constexpr int stepsDown = 3;

/// The crossing at a cell's top left.
constexpr Position cornerOf(Cell cell) {
    return {firstPosition.x + cell.column * stepsAcross, firstPosition.y + cell.row * stepsDown};
}

constexpr Point origin{10, 10}; ///< The pixel of the first position.
constexpr int stepWidth = 4;
constexpr int stepHeight = 7;
constexpr int cellWidth = stepsAcross * stepWidth;
constexpr int cellHeight = stepsDown * stepHeight;

constexpr Point pixelOf(Position position) {
    return origin + Point{(position.x - firstPosition.x) * stepWidth,
                          (position.y - firstPosition.y) * stepHeight};
}

constexpr Position positionNear(Point pixel) {
    return {firstPosition.x + (pixel.x - origin.x + stepWidth / 2) / stepWidth,
            firstPosition.y + (pixel.y - origin.y + stepHeight / 2) / stepHeight};
}

constexpr bool isPosition(Point pixel) {
    return (pixel.x - origin.x) % stepWidth == 0 && (pixel.y - origin.y) % stepHeight == 0;
}

constexpr bool isCrossing(Point pixel) {
    return (pixel.x - origin.x) % cellWidth == 0 && (pixel.y - origin.y) % cellHeight == 0;
}

/// Across plus down.
constexpr int distance(Point a, Point b) {
    return (a.x < b.x ? b.x - a.x : a.x - b.x) + (a.y < b.y ? b.y - a.y : a.y - b.y);
}

/// Turns a rate in eighths a frame into whole steps, and carries the rest over.
class Stride {
public:
    constexpr int take(int rate) {
        const int eighths = carried_ + rate;
        carried_ = eighths % 8;
        return eighths / 8;
    }

private:
    int carried_ = 0;
};

} // namespace webtrouble
