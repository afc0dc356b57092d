#include "tower/floor_plan.hpp"

#include "common/dice.hpp"
#include "tower/furnisher.hpp"

#include <cstdlib>

namespace ladder {
namespace {

using arcade::Dice;

constexpr int middle = floorWidth / 2;

enum class Rising { towardsWall, fromWall };

/// `side` is -1 for the left wall and 1 for the right.
Stairs stairsByWall(int side, Rising rising, Dice& dice) {
    const int byWall = (side < 0 ? leftEnd : rightEnd) - side * dice.between(1, 4);
    return rising == Rising::towardsWall ? Stairs{byWall - side * stairsRun, side}
                                         : Stairs{byWall, -side};
}

Stairs stairsInMiddle(int direction, Dice& dice) {
    return {middle + dice.between(-4, 4) - direction * stairsRun / 2, direction};
}

/// Stairs stand well away from where the last ones arrive, so that each floor has to be crossed.
void addStairs(FloorPlan& plan, int floor, Dice& dice) {
    const int arrival = plan.stairsDown.empty() ? leftEnd : plan.stairsDown[0].head();
    const int farSide = arrival < middle ? 1 : -1;
    const bool arrivesByWall = std::abs(arrival - middle) > stairsRun;
    // The first floors are kept simple, and the last leave the middle free for the chair.
    const bool plain = floor < 6 || floor >= topFloor - 4;
    // A guard cannot be passed, only followed, so he must walk on beyond the foot of the stairs.
    const bool guarded = plan.staff.find(static_cast<char>(Role::guard)) != std::string_view::npos;

    if (plan.stairsDown.size() == 2) {
        plan.stairsUp.add(stairsInMiddle(dice.direction(), dice));
    } else if (!plain && arrivesByWall && dice.below(7) == 0) {
        plan.stairsUp.add(stairsInMiddle(-farSide, dice));
    } else if (!plain && !arrivesByWall && floor % 3 == 0) {
        plan.stairsUp.add(stairsByWall(-1, Rising::towardsWall, dice));
        plan.stairsUp.add(stairsByWall(1, Rising::towardsWall, dice));
    } else {
        const bool towardsWall = guarded || (arrivesByWall && dice.below(2) == 0);
        plan.stairsUp.add(
            stairsByWall(farSide, towardsWall ? Rising::towardsWall : Rising::fromWall, dice));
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
