#include "rules/maze.hpp"

#include <algorithm>

namespace webtrouble {

Maze::Maze(const Level& level) : level_(&level) {
    for (const Cell cell : allCells) {
        if (texture(cell) != gap) {
            layStreetsRound(cell);
        }
    }
}

void Maze::layStreetsRound(Cell cell) {
    using enum Direction;
    Position here = cornerOf(cell);
    for (const Direction way : {right, down, left, up}) {
        for (int step = unit(way).x != 0 ? stepsAcross : stepsDown; step > 0; --step) {
            dotsLeft_ += hasDot(here) ? 0 : 1;
            ++dotsRound_[cell];
            at(here) |= dotBit;
            at(here) |= bitFor(way);
            here = here.next(way);
            at(here) |= bitFor(opposite(way));
        }
    }
}

Direction Maze::sight(Position from, Position to) const {
    using enum Direction;
    Direction way = none;
    if (from.y == to.y && from.x != to.x) {
        way = to.x < from.x ? left : right;
    } else if (from.x == to.x && from.y != to.y) {
        way = to.y < from.y ? up : down;
    }
    while (from != to && leads(from, way)) {
        from = from.next(way);
    }
    return from == to ? way : none;
}

int Maze::takeDot(Position position) {
    at(position) ^= dotBit;
    --dotsLeft_;

    // A dot lies on the edge of two cells or, at a crossing, four.
    const int x = position.x - firstPosition.x;
    const int y = position.y - firstPosition.y;
    const Cell first{std::max(x - 1, 0) / stepsAcross, std::max(y - 1, 0) / stepsDown};
    const Cell last{std::min(x / stepsAcross, columns - 1), std::min(y / stepsDown, rows - 1)};
    int surrounded = 0;
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            if (texture({column, row}) != gap && --dotsRound_[{column, row}] == 0) {
                ++surrounded;
            }
        }
    }
    return surrounded;
}

} // namespace webtrouble
