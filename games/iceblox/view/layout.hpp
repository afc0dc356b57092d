#pragma once

// Where the field lies on the screen.

#include "common/area.hpp"
#include "rules/grid.hpp"

namespace iceblox {

using arcade::Area;
using arcade::Point;

constexpr int cellSize = 12;
/// A figure is this much taller than its cell.
constexpr int headroom = 2;

constexpr Point fieldCorner{2, 24};
/// The field and the headroom of its top row: the draw region in play.
constexpr Area rink{fieldCorner.x, fieldCorner.y - headroom, (columns * cellSize),
                    (rows * cellSize) + headroom};

constexpr Area squareAt(Position at) {
    return {fieldCorner.x + at.x * cellSize / unitsPerCell,
            fieldCorner.y + at.y * cellSize / unitsPerCell, cellSize, cellSize};
}

constexpr Area figureAt(Position at) {
    const Area square = squareAt(at);
    return {square.x, square.y - headroom, cellSize, cellSize + headroom};
}

} // namespace iceblox
