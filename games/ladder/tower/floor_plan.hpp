#pragma once

// What is where on each floor. Plans come from a seeded generator, the same in every game. The
// rules read the stairs, covers and prizes; the buffer reads the pictures.

#include "common/pool.hpp"
#include "tower/departments.hpp"
#include "tower/measures.hpp"

namespace ladder {

struct Stairs {
    int foot = 0;
    int direction = 1; ///< 1 where it rises to the right, -1 to the left.

    int xAt(int rise) const { return foot + direction * rise * stairsRun / floorHeight; }
    int head() const { return xAt(floorHeight); }
    bool operator==(const Stairs&) const = default;
};

struct Prize {
    enum class Kind { coin, briefcase, coffee, memos };
    Kind kind = Kind::coin;
    int x = 0;
};
/// How far above the floor a prize's middle floats.
constexpr int prizeHeight = 12;

/// A piece, and its top left corner within the floor.
struct Placed {
    const Piece* piece = nullptr;
    Point at;

    Area area() const { return {at.x, at.y, piece->width, piece->height}; }
};

constexpr int leastFurniture = 10;
constexpr int mostFurniture = 15;
constexpr int mostStairs = 2;
constexpr int mostPrizes = 2;

struct FloorPlan {
    int level = 1;
    std::string_view staff;
    arcade::Pool<Stairs, mostStairs> stairsUp;
    arcade::Pool<Stairs, mostStairs> stairsDown; ///< Those of the floor below.
    arcade::Pool<int, 2> covers;                 ///< The middle of each.
    arcade::Pool<Prize, mostPrizes> prizes;

    const Words* strips = nullptr;
    arcade::Pool<Placed, mostStairs> staircases;
    arcade::Pool<Placed, mostFurniture> furniture;

    const Department& department() const { return departments()[level - 1]; }
};

/// Where the climb ends, on the top floor.
constexpr int chairX = 80;

/// `floor` is below `plannedFloors`.
const FloorPlan& planOf(int floor);

} // namespace ladder
