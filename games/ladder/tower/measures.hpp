#pragma once

// The sizes on which the rules, the plans and the drawing agree. Floors count up from 0.

#include "common/area.hpp"

namespace ladder {

using arcade::Area;
using arcade::Point;

constexpr int floorWidth = arcade::screenSize;
/// From the top of the ceiling's slab to the top of the slab below.
constexpr int floorHeight = 36;
constexpr int floorsInView = 4;
/// The screen above the status strip.
constexpr Area field{0, 0, floorWidth, (floorsInView * floorHeight)};

/// How near to the walls a person's middle can get.
constexpr int leftEnd = 8;
constexpr int rightEnd = floorWidth - leftEnd;

/// How far across a staircase goes as it rises one floor.
constexpr int stairsRun = 27;
/// Of all furniture that can be ducked behind.
constexpr int coverHeight = 11;

/// Where the big chair stands. Above it are the roof and the sky, which the view needs.
constexpr int topFloor = 100;
constexpr int plannedFloors = topFloor + floorsInView;

} // namespace ladder
