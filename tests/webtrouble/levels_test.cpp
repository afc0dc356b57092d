#include "bot.hpp"

#include <doctest/doctest.h>

#include <set>
#include <string>

namespace webtrouble::test {
namespace {

/// Takes every dot that can be reached from a position.
void flood(Maze& maze, Position from) {
    maze.takeDot(from);
    for (const Direction way : directions) {
        if (maze.leads(from, way) && maze.hasDot(from.next(way))) {
            flood(maze, from.next(way));
        }
    }
}

std::string tableOf(const Level& level) {
    std::string text;
    for (const Cell cell : allCells) {
        text += std::to_string(level.textures[cell]) + (cell.column == columns - 1 ? "/" : " ");
    }
    return text;
}

} // namespace

TEST_CASE("the first two levels are the published ones") {
    CHECK(tableOf(levelNumbered(1)) ==
          "11 11 11 11 11 11 11/11 14 12 13 12 14 11/11 14 11 15 11 14 11/"
          "11 14 11 15 11 14 11/11 14 12 13 12 14 11/11 11 11 11 11 11 11/");
    CHECK(tableOf(levelNumbered(2)) == "1 1 1 1 1 1 1/1 3 3 3 3 3 1/1 0 0 3 0 0 1/"
                                       "1 0 0 3 0 0 1/1 2 2 2 2 2 1/1 1 1 1 1 1 1/");
}

TEST_CASE("every level's streets are connected") {
    for (const Level& level : levels) {
        CAPTURE(std::string(level.name));
        Maze maze(level);
        REQUIRE(maze.isStreet(firstPosition));
        flood(maze, firstPosition);
        CHECK(maze.dotsLeft() == 0);
    }
}

TEST_CASE("the 32 levels differ in their streets and names, and use every texture") {
    std::set<std::string> plans;
    std::set<std::string_view> names;
    std::set<int> textures;
    for (const Level& level : levels) {
        const Maze maze(level);
        std::string plan;
        for (int y = firstPosition.y; y <= lastPosition.y; ++y) {
            for (int x = firstPosition.x; x <= lastPosition.x; ++x) {
                plan += maze.isStreet({x, y}) ? '#' : ' ';
            }
        }
        plans.insert(plan);
        names.insert(level.name);
        for (const Cell cell : allCells) {
            textures.insert(level.textures[cell]);
        }
    }
    CHECK(plans.size() == 32);
    CHECK(names.size() == 32);
    textures.erase(gap);
    CHECK(textures.size() == textureCount);
    CHECK(*textures.rbegin() == textureCount);
}

TEST_CASE("one monster on levels 1 to 8 and two from 9, at the published starts") {
    for (int level = 1; level <= levelCount; ++level) {
        CAPTURE(level);
        const Round round(level, {}, 1);
        const auto startsAt = [&](const auto& figure, Position position, Direction heading) {
            return figure.pixel() == pixelOf(position) && figure.heading() == heading &&
                   round.maze().leads(position, heading);
        };
        CHECK(round.time() == 1000);
        CHECK(round.tally().lives == 3);
        CHECK(startsAt(round.spider(), {2, 1}, Direction::down));
        REQUIRE(round.monsters().size() == (level <= 8 ? 1 : 2));
        CHECK(startsAt(round.monsters()[0], {37, 1}, Direction::left));
        if (level >= 9) {
            CHECK(startsAt(round.monsters()[1], {2, 19}, Direction::up));
        }
    }
}

TEST_CASE("each monster takes the next of the four designs") {
    int met = 0;
    for (int level = 1; level <= levelCount; ++level) {
        const Round round(level, {}, 1);
        for (const Monster& monster : round.monsters()) {
            CHECK(static_cast<int>(monster.design()) == met++ % 4);
        }
    }
}

TEST_CASE("a bot clears every level with the monsters on, in one life, with time to spare") {
    for (int level = 1; level <= levelCount; ++level) {
        CAPTURE(level);
        Round round(level, {}, level);
        playOut(round);
        CHECK(round.stage() == Round::Stage::cleared);
        CHECK(round.maze().dotsLeft() == 0);
        CHECK(round.time() >= 400);
    }
}

} // namespace webtrouble::test
