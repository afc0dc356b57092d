// The applet's rules, each on a small set position.

#include "rules/world.hpp"

#include <doctest/doctest.h>

#include <set>

namespace iceblox::test {
namespace {

using enum Heading;

enum class SpareCoin { kept, leftOut };

/// From the top left: `P` is the penguin, `#` rock, `i` ice, `c` a frozen coin, and `<^>v` a flame.
/// One more coin waits in the far corner, so that the level goes on, unless it is left out.
World position(std::initializer_list<std::string_view> lines, int level = 1,
               SpareCoin spare = SpareCoin::kept) {
    Field field;
    Cell penguin;
    World::Flames flames;
    for (Cell cell; const std::string_view line : lines) {
        for (const char symbol : line) {
            if (const auto block = std::string_view("#ic").find(symbol); block < 3) {
                field.set(cell, {static_cast<Material>(block + 1)});
            } else if (const auto way = std::string_view("<^>v").find(symbol); way < 4) {
                flames.add(Flame(cell, headings[way]));
            } else if (symbol == 'P') {
                penguin = cell;
            }
            ++cell.column;
        }
        cell = {0, cell.row + 1};
    }
    if (spare == SpareCoin::kept) {
        field.set({columns - 1, rows - 1}, {Material::frozenCoin});
    }
    return {level, field, penguin, flames};
}

void run(World& world, int ticks, std::optional<Heading> wish = std::nullopt) {
    for (int tick = 0; tick < ticks; ++tick) {
        world.tick(wish);
    }
}

const Flame& flameOf(const World& world) {
    return *world.flames().begin();
}

TEST_CASE("the penguin takes five ticks a cell, and finishes a step that he has begun") {
    World world = position({"P"});
    world.tick(right);
    run(world, 3, down);
    CHECK_FALSE(world.penguin().at.onCell());
    run(world, 1);
    CHECK(world.penguin().at == Position::of({1, 0}));
    run(world, 5);
    CHECK(world.penguin().at == Position::of({1, 0}));
}

TEST_CASE("the penguin can turn back between cells") {
    World world = position({"P"});
    run(world, 2, right);
    run(world, 2, left);
    CHECK(world.penguin().at == Position::of({0, 0}));
}

TEST_CASE("the field is 13 by 11") {
    World world = position({"P"});
    run(world, 100, down);
    CHECK(world.penguin().at == Position::of({0, 10}));
    run(world, 100, up);
    run(world, 100, right);
    CHECK(world.penguin().at == Position::of({12, 0}));
}

TEST_CASE("whole ice slides at two ticks a cell until it meets something") {
    for (const std::string_view line : {"Pi...#", "Pi...i", "Pi...c", "Pc...#"}) {
        World world = position({line});
        const Block pushed = world.field().at({1, 0});
        const Block obstacle = world.field().at({5, 0});
        world.tick(right);
        run(world, 4);
        CHECK(world.field().isFree({4, 0}));
        run(world, 1);
        CHECK(world.field().at({4, 0}) == pushed);
        CHECK(world.field().at({5, 0}) == obstacle);
        CHECK(world.field().isFree({1, 0}));
        CHECK(world.score() == 0);
    }
}

TEST_CASE("ice stops at the edge") {
    World world = position({"P", "i"});
    world.tick(down);
    run(world, 30);
    CHECK(world.field().at({0, 10}).material == Material::ice);
}

TEST_CASE("ice that cannot slide cracks a stage a tick, and breaks on the eighth for 5 points") {
    World world = position({"Pi#"});
    for (int tick = 1; tick < 8; ++tick) {
        world.tick(right);
        CHECK(world.field().at({1, 0}).cracks == tick);
    }
    CHECK(world.score() == 0);
    world.tick(right);
    CHECK(world.field().isFree({1, 0}));
    CHECK(world.score() == 5);
}

TEST_CASE("cracked ice no longer slides, and does not heal") {
    World world = position({"..", "Pi#"});
    run(world, 2, right);
    run(world, 5, up);
    run(world, 5, right);
    world.tick(down);
    CHECK(world.sliders().empty());
    CHECK(world.field().at({1, 1}) == Block{Material::ice, 3});
}

TEST_CASE("rocks neither move nor crack") {
    World world = position({"P#"});
    const Field before = world.field();
    run(world, 20, right);
    CHECK(world.field() == before);
    CHECK(world.penguin().at == Position::of({0, 0}));
}

TEST_CASE("breaking its block frees a coin for 100, and the last ends the level for 1000") {
    World world = position({"Pc#", "c", "#"}, 1, SpareCoin::leftOut);
    run(world, 8, right);
    CHECK(world.score() == 100);
    CHECK(world.phase() == Phase::playing);
    run(world, 8, down);
    CHECK(world.score() == 1200);
    run(world, cheeringTicks);
    REQUIRE(world.phase() == Phase::levelDone);
    world.startNextLevel();
    CHECK(world.level() == 2);
    CHECK(world.coinsLeft() == 5);
    CHECK(world.score() == 1200);
}

TEST_CASE("a flame goes straight, at ten ticks a cell on levels 1 to 3 and six after") {
    for (int level = 1; level <= 7; ++level) {
        World world = position({"P", ".>"}, level);
        run(world, 8 * (level <= 3 ? 10 : 6));
        CHECK(flameOf(world).at() == Position::of({9, 1}));
    }
}

TEST_CASE("a flame that is blocked turns at random, to any side that is open") {
    const World start = position({"P", "...#", "..#>i"});
    std::set<Heading> turns;
    Field field = start.field();
    field.set({2, 2}, {});
    for (int seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        Flame flame = flameOf(start);
        flame.tick(field, {0, 0}, 3, dice);
        turns.insert(flame.heading());
    }
    CHECK((turns == std::set{left, down}));
}

TEST_CASE("a flame that is shut in waits") {
    World world = position({"P.#", ".#>#", "..i"});
    run(world, 20);
    CHECK(flameOf(world).at() == Position::of({2, 1}));
}

TEST_CASE("a flame turns towards the penguin when in line") {
    const auto turnIn = [](World world) {
        world.tick(std::nullopt);
        return flameOf(world).heading();
    };
    CHECK(turnIn(position({"P....v"})) == left);
    CHECK(turnIn(position({"v....P"})) == right);
    CHECK(turnIn(position({"P", "", ">"})) == up);
    CHECK(turnIn(position({">", "", "P"})) == down);
}

TEST_CASE("flames enter on a random free row, at the side farther from the penguin") {
    const Field field = position({"#...........#"}, 1, SpareCoin::leftOut).field();
    for (const int column : {0, 5, 7, 12}) {
        std::set<int> rowsUsed;
        Dice dice(column);
        for (int count = 0; count < 200; ++count) {
            Flame flame(1);
            while (!flame.burning()) {
                flame.tick(field, {column, 5}, 3, dice);
            }
            REQUIRE(flame.at().nearestCell().column == (column < 6 ? 13 : -1));
            rowsUsed.insert(flame.at().nearestCell().row);
        }
        CHECK(rowsUsed.size() == 10);
        CHECK_FALSE(rowsUsed.contains(0));
    }
}

TEST_CASE("sliding ice puts flames out for 50 each, and goes on") {
    World world = position({"Pi...<..<"});
    world.tick(right);
    run(world, 21);
    CHECK(world.score() == 100);
    CHECK(world.field().at({12, 0}).material == Material::ice);
}

TEST_CASE("another flame enters twenty ticks after one is put out") {
    World world = position({"Pi..<#"});
    world.tick(right);
    while (flameOf(world).burning()) {
        run(world, 1);
    }
    run(world, 19);
    CHECK_FALSE(flameOf(world).burning());
    run(world, 1);
    CHECK(flameOf(world).burning());
}

TEST_CASE("a touch costs one of four lives, the field is kept, and the last ends the game") {
    World world = position({"P..<", "i", "#"});
    run(world, 3, down);
    const Field field = world.field();
    for (int lives = 4; lives > 0; --lives) {
        REQUIRE(world.lives() == lives);
        for (int tick = 0; world.phase() == Phase::playing && tick < 10'000; ++tick) {
            run(world, 1);
        }
        REQUIRE(world.phase() == Phase::scorched);
        run(world, scorchedTicks);
        CHECK(world.field() == field);
    }
    CHECK(world.phase() == Phase::gameOver);
}

} // namespace
} // namespace iceblox::test
