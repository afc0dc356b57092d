#include "floor_plan.hpp"

#include "dice.hpp"
#include "furnisher.hpp"

namespace ladder {
namespace {

/// A staircase stands by either wall or in the middle, and never where another one arrives.
enum class Bay { left, middle, right };

Bay bayOf(const Stairs& stairs) {
    return static_cast<Bay>(stairs.xAt(floorHeight / 2) * 3 / floorWidth);
}

Stairs stairsIn(Bay bay, bool guarded, Dice& dice) {
    if (bay == Bay::middle) {
        const int direction = dice.direction();
        return {dice.between(76, 84) - direction * stairsRun / 2, direction};
    }
    const int outwards = bay == Bay::left ? -1 : 1;
    const int byWall = (bay == Bay::left ? leftEnd : rightEnd) - outwards * dice.between(1, 4);
    // A guard cannot be passed, only followed, so he must walk on beyond the foot of the stairs.
    if (guarded || dice.below(2) == 0) {
        return {byWall - outwards * stairsRun, outwards};
    }
    return {byWall, -outwards};
}

void addStairs(FloorPlan& plan, int floor, Dice& dice) {
    const bool guarded = plan.staff.find('G') != std::string_view::npos;
    const auto add = [&](Bay bay) { plan.stairsUp.add(stairsIn(bay, guarded, dice)); };
    // The last floors are crossed from wall to wall, which leaves the middle for the chair.
    const bool plain = floor >= topFloor - 4;

    if (plan.stairsDown.size() == 0) {
        add(Bay::right);
    } else if (plan.stairsDown.size() == 2) {
        add(Bay::middle);
    } else if (const Bay arrival = bayOf(plan.stairsDown[0]); arrival != Bay::middle) {
        const Bay across = arrival == Bay::left ? Bay::right : Bay::left;
        add(!plain && dice.below(5) == 0 ? Bay::middle : across);
    } else if (!plain && dice.below(3) != 0) {
        add(Bay::left);
        add(Bay::right);
    } else {
        add(dice.below(2) == 0 ? Bay::left : Bay::right);
    }
}

std::vector<FloorPlan> planTower() {
    std::vector<FloorPlan> plans;
    plans.reserve(plannedFloors);
    Dice dice(1996);
    for (int level = 1; level <= levelCount + 1; ++level) {
        for (const std::string_view staff : departments()[level - 1].staff) {
            const int floor = static_cast<int>(plans.size());
            FloorPlan plan{.level = level, .staff = staff};
            if (floor > 0) {
                plan.stairsDown = plans.back().stairsUp;
            }
            if (floor < topFloor) {
                addStairs(plan, floor, dice);
            }
            furnish(plan, floor);
            plans.push_back(plan);
        }
    }
    for (int floor = topFloor + 1; floor < plannedFloors; ++floor) {
        FloorPlan plan{.level = levelCount + 1};
        furnishSky(plan, floor);
        plans.push_back(plan);
    }
    return plans;
}

} // namespace

const FloorPlan& planOf(int floor) {
    static const std::vector<FloorPlan> plans = planTower();
    return plans[floor];
}

} // namespace ladder
