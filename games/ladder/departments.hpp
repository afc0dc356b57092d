#pragma once

// The tower's levels: who works on each floor, and what the floors are furnished from.

#include "piece.hpp"

#include <string_view>
#include <vector>

namespace ladder {

using Pieces = std::vector<Piece>;

struct Decor {
    Words strips; ///< Two, each as wide as a floor: the ceiling, and the wall.
    Piece sign;
    Pieces stairs; ///< Rising to the right, and to the left.
    Piece lamp;
    Pieces covers;
    Pieces smallThings; ///< They stand on the covers.
    Pieces standing;
    Pieces hanging;
};

struct Department {
    std::string_view job;
    std::string_view advice; ///< Given on arrival, in two lines.
    int pace;                ///< Of its people, in per cent.
    /// A floor each, from the lowest, with a letter a person: Colleague, Manager, Guard, or the
    /// courier's Trolley.
    std::vector<std::string_view> staff;
    Decor decor;
};

/// The levels, and after them the top floor as a department of its own.
const std::vector<Department>& departments();
constexpr int levelCount = 8;

/// Levels count from 1.
int firstFloorOf(int level);

} // namespace ladder
