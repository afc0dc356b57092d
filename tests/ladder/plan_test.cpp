#include "tower/floor_plan.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace ladder::test {

TEST_CASE("the departments fill the tower, and each opens with an empty floor") {
    CHECK(departments().size() == levelCount + 1);
    CHECK(firstFloorOf(levelCount + 1) == topFloor);
    for (int level = 1; level <= levelCount + 1; ++level) {
        CHECK(planOf(firstFloorOf(level)).level == level);
        CHECK(planOf(firstFloorOf(level)).staff.empty());
    }
}

TEST_CASE("a floor has 10 to 15 pieces of furniture, all inside it") {
    for (int floor = 0; floor < plannedFloors; ++floor) {
        CAPTURE(floor);
        const FloorPlan& plan = planOf(floor);
        CHECK(plan.furniture.size() >= 10);
        CHECK(plan.furniture.size() <= 15);
        const auto checkInside = [](const Placed& placed) {
            CHECK(placed.at.x >= 0);
            CHECK(placed.at.y >= 0);
            CHECK(placed.area().right() <= floorWidth);
            CHECK(placed.area().bottom() <= floorHeight);
        };
        std::ranges::for_each(plan.furniture, checkInside);
        std::ranges::for_each(plan.staircases, checkInside);
    }
}

TEST_CASE("furniture stands at every alignment within a word, and no two floors are alike") {
    std::set<int> alignments;
    std::set<std::vector<int>> layouts;
    for (int floor = 0; floor < plannedFloors; ++floor) {
        std::vector<int> layout;
        for (const Placed& placed : planOf(floor).furniture) {
            alignments.insert(placed.at.x % 16);
            layout.push_back(placed.at.x);
        }
        layouts.insert(layout);
    }
    CHECK(alignments.size() == 16);
    CHECK(layouts.size() == plannedFloors);
}

TEST_CASE("every floor below the top has stairs and cover, well clear of where stairs arrive") {
    for (int floor = 0; floor < topFloor; ++floor) {
        CAPTURE(floor);
        const FloorPlan& plan = planOf(floor);
        CHECK(plan.stairsUp.size() >= 1);
        CHECK(plan.covers.size() >= 1);
        for (const Stairs& arriving : plan.stairsDown) {
            for (const int cover : plan.covers) {
                CHECK(std::abs(cover - arriving.head()) > 20);
            }
            for (const Stairs& leaving : plan.stairsUp) {
                CHECK(std::abs(leaving.foot - arriving.head()) > 20);
            }
        }
    }
}

} // namespace ladder::test
