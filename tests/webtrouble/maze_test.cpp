#include "rules/maze.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <vector>

namespace webtrouble::test {

using enum Direction;

namespace {

/// Straight from the table: whether a position lies on the edge of a cell that exists.
bool edges(const Level& level, Cell cell, Position position) {
    const Position corner = cornerOf(cell);
    const int x = position.x - corner.x;
    const int y = position.y - corner.y;
    return level.textures[cell] != gap && x >= 0 && x <= 5 && y >= 0 && y <= 3 &&
           (x % 5 == 0 || y % 3 == 0);
}

bool onStreet(const Level& level, Position position) {
    return std::ranges::any_of(allCells, [&](Cell cell) { return edges(level, cell, position); });
}

/// Every position between the two is a street.
Direction naiveSight(const Maze& maze, Position from, Position to) {
    for (const Direction way : directions) {
        for (Position at = from.next(way);
             at.x >= 2 && at.x <= 37 && at.y >= 1 && at.y <= 19 && maze.isStreet(at);
             at = at.next(way)) {
            if (at == to) {
                return way;
            }
        }
    }
    return none;
}

std::vector<Position> streetsOf(const Maze& maze) {
    std::vector<Position> streets;
    for (int y = 1; y <= 19; ++y) {
        for (int x = 2; x <= 37; ++x) {
            if (maze.isStreet({x, y})) {
                streets.push_back({x, y});
            }
        }
    }
    return streets;
}

} // namespace

TEST_CASE("sight gives 1 for left, 2 for up, 3 for right and 4 for down, at any distance") {
    const Maze maze(levelNumbered(1));
    const auto sight = [&](Position to) { return static_cast<int>(maze.sight({17, 10}, to)); };
    CHECK(sight({2, 10}) == 1);
    CHECK(sight({17, 1}) == 2);
    CHECK(sight({37, 10}) == 3);
    CHECK(sight({17, 19}) == 4);
    CHECK(sight({16, 10}) == 1);
    CHECK(sight({22, 13}) == 0);
}

TEST_CASE("a gap blocks sight, both ways, across and down") {
    // Level 2 has two holes of 2x2 cells, and level 1 has none.
    const Maze whole(levelNumbered(1));
    const Maze holed(levelNumbered(2));
    CHECK(whole.sight({2, 10}, {17, 10}) == right);
    CHECK(holed.sight({2, 10}, {17, 10}) == none);
    CHECK(holed.sight({17, 10}, {2, 10}) == none);
    CHECK(whole.sight({12, 1}, {12, 19}) == down);
    CHECK(holed.sight({12, 1}, {12, 19}) == none);
    CHECK(holed.sight({12, 19}, {12, 1}) == none);
    // The street along a hole's edge is unbroken.
    CHECK(holed.sight({2, 7}, {37, 7}) == right);
}

TEST_CASE("a cell blocks sight along a row that is no street") {
    CHECK(Maze(levelNumbered(1)).sight({2, 2}, {7, 2}) == none);
    CHECK(Maze(levelNumbered(1)).sight({3, 1}, {3, 4}) == none);
}

TEST_CASE("sight agrees with a naive model on every level") {
    std::minstd_rand random(5);
    for (const Level& level : levels) {
        const Maze maze(level);
        const std::vector<Position> streets = streetsOf(maze);
        for (int trial = 0; trial < 10; ++trial) {
            const Position from = streets[random() % streets.size()];
            for (const Position to : streets) {
                REQUIRE(maze.sight(from, to) == naiveSight(maze, from, to));
            }
        }
    }
}

TEST_CASE("streets of dots run along the edges of the cells that exist, and nowhere else") {
    for (const Level& level : levels) {
        const Maze maze(level);
        for (int y = 1; y <= 19; ++y) {
            for (int x = 2; x <= 37; ++x) {
                REQUIRE(maze.isStreet({x, y}) == onStreet(level, {x, y}));
                REQUIRE(maze.hasDot({x, y}) == maze.isStreet({x, y}));
            }
        }
        CHECK(maze.dotsLeft() == streetsOf(maze).size());
    }
}

TEST_CASE("a cell is surrounded just when its last dot goes, in whatever order they are taken") {
    std::minstd_rand random(7);
    for (const int number : {1, 2, 22, 29}) {
        const Level& level = levelNumbered(number);
        Maze maze(level);
        std::vector<Position> dots = streetsOf(maze);
        std::ranges::shuffle(dots, random);
        for (int reported = 0; !dots.empty();) {
            reported += maze.takeDot(dots.back());
            dots.pop_back();
            int surrounded = 0;
            for (const Cell cell : allCells) {
                const auto isRound = [&](Position dot) { return edges(level, cell, dot); };
                const bool due = level.textures[cell] != gap && std::ranges::none_of(dots, isRound);
                REQUIRE(maze.isSurrounded(cell) == due);
                surrounded += due ? 1 : 0;
            }
            REQUIRE(reported == surrounded);
        }
        CHECK(maze.dotsLeft() == 0);
    }
}

} // namespace webtrouble::test
