#pragma once

// The tower's levels: who works on each floor, and what the floors are furnished from.

#include "tower/piece.hpp"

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

/// The values are the letters of Department::staff.
enum class Role : char {
    colleague = 'C', ///< Drifts about, and stops you for a chat.
    manager = 'M',   ///< Paces a beat, and charges at the sight of you.
    guard = 'G',     ///< Marches from wall to wall with a torch that finds you behind furniture.
    courier = 'T',   ///< Waits outside, rings a bell, and races across with a trolley.
};

struct Department {
    std::string_view job;
    std::string_view advice; ///< Given on arrival, in two lines.
    int pace;                ///< Of its people, in per cent.
    /// A floor each, from the lowest, with the letter of a Role for each person.
    std::vector<std::string_view> staff;
    Decor decor;
};

/// The levels, and after them the top floor as a department of its own.
const std::vector<Department>& departments();
constexpr int levelCount = 8;

/// Levels count from 1.
int firstFloorOf(int level);

} // namespace ladder
