#pragma once

#include "tower/floor_plan.hpp"

namespace ladder {

/// Fills in the covers, prizes and pictures of a plan that has its level, staff and stairs.
void furnish(FloorPlan& plan, int floor);

/// The same for the roof and the sky, which are built like any other floor.
void furnishSky(FloorPlan& plan, int floor);

} // namespace ladder
