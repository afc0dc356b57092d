#pragma once

// Places and directions on Iceblox's field.

#include <array>
#include <cstdint>

namespace iceblox {

constexpr int columns = 13;
constexpr int rows = 11;

/// Figures move in thirtieths of a cell, so that every speed is a whole number of them a tick.
constexpr int unitsPerCell = 30;

enum class Heading : std::uint8_t { left, up, right, down };

inline constexpr std::array headings{Heading::left, Heading::up, Heading::right, Heading::down};

constexpr Heading opposite(Heading heading) {
    return static_cast<Heading>((static_cast<int>(heading) + 2) % 4);
}

/// Each is -1, 0 or 1.
constexpr int dxOf(Heading heading) {
    return heading == Heading::left ? -1 : heading == Heading::right ? 1 : 0;
}

constexpr int dyOf(Heading heading) {
    return heading == Heading::up ? -1 : heading == Heading::down ? 1 : 0;
}

struct Cell {
    int column = 0;
    int row = 0;

    constexpr Cell next(Heading heading) const {
        return {column + dxOf(heading), row + dyOf(heading)};
    }

    constexpr bool onField() const {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    bool operator==(const Cell&) const = default;
};

/// The top left corner of something a cell wide, in units.
struct Position {
    int x = 0;
    int y = 0;

    static constexpr Position of(Cell cell) {
        return {cell.column * unitsPerCell, cell.row * unitsPerCell};
    }

    constexpr void advance(Heading heading, int units) {
        x += dxOf(heading) * units;
        y += dyOf(heading) * units;
    }

    constexpr bool onCell() const { return x % unitsPerCell == 0 && y % unitsPerCell == 0; }

    constexpr Cell nearestCell() const { return {nearest(x), nearest(y)}; }

    /// Whether `other` is less than `reach` away, both across and down.
    constexpr bool within(int reach, Position other) const {
        return x - other.x < reach && other.x - x < reach && y - other.y < reach &&
               other.y - y < reach;
    }

    bool operator==(const Position&) const = default;

private:
    // Shifted by a cell, since a flame starts one cell outside and division rounds towards zero.
    static constexpr int nearest(int units) {
        return (units + unitsPerCell + unitsPerCell / 2) / unitsPerCell - 1;
    }
};

} // namespace iceblox
