// Random fields, and whole levels played by the bot on the rules alone.

#include "bot.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace iceblox::test {
namespace {

int coinsInReach(Field field) {
    int coins = 0;
    for (std::vector<Cell> open{startCell}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (const Material material = field.at(cell).material; material != Material::rock) {
            coins += material == Material::frozenCoin ? 1 : 0;
            field.set(cell, {Material::rock});
            for (const Heading heading : headings) {
                open.push_back(cell.next(heading));
            }
        }
    }
    return coins;
}

TEST_CASE("rocks rise from 5 to 10, ice falls from 35 to 25, and level 6 then repeats") {
    constexpr std::array flames{2, 3, 4, 2, 3, 4};
    for (int level = 1; level <= 9; ++level) {
        const int step = std::min(level, 6) - 1;
        const World world(level, level);
        CHECK(world.field().count(Material::rock) == 5 + step);
        CHECK(world.field().count(Material::ice) == 35 - 2 * step);
        CHECK(world.field().count(Material::frozenCoin) == 5);
        CHECK(world.field().count(Material::none) == 13 * 11 - 45 + step);
        CHECK(world.flames().size() == flames[step]);
    }
}

TEST_CASE("a seed gives one field, and another seed another") {
    CHECK(World(1, 7).field() == World(1, 7).field());
    CHECK(World(1, 7).field() != World(1, 8).field());
}

TEST_CASE("no field has a coin walled off by rocks, or a block on the penguin") {
    for (int seed = 0; seed < 3000; ++seed) {
        const World world(1 + seed % 6, seed);
        REQUIRE(coinsInReach(world.field()) == 5);
        REQUIRE(world.field().isFree(world.penguin().at.nearestCell()));
    }
}

TEST_CASE("a bot finishes every level, and the first repeat, on each of several fields") {
    for (int seed = 0; seed < 8; ++seed) {
        CAPTURE(seed);
        World world(1, seed);
        for (Bot bot; world.level() <= 7; world.startNextLevel()) {
            for (int tick = 0; !world.isOver() && tick < 3000; ++tick) {
                world.tick(bot.wish(world));
            }
            REQUIRE(world.phase() == Phase::levelDone);
            REQUIRE(world.field().count(Material::frozenCoin) == 0);
        }
        CHECK(world.score() >= 7 * 1500);
    }
}

TEST_CASE("under random steering, no coin is lost and nobody stands in a block") {
    palmkvm::test::Seeded random(1);
    for (int seed = 0; seed < 300; ++seed) {
        World world(1 + seed % 6, seed);
        Heading heading = Heading::down;
        for (int tick = 0; !world.isOver() && tick < 1000; ++tick) {
            heading = random.oneIn(4) ? headings[random.between(0, 3)] : heading;
            world.tick(heading);
            const Field& field = world.field();
            const auto sliding =
                std::ranges::count(world.sliders(), Material::frozenCoin, &Slider::material);
            REQUIRE(field.count(Material::frozenCoin) + sliding == world.coinsLeft());
            REQUIRE(field.isFree(world.penguin().at.nearestCell()));
            for (const Flame& flame : world.flames()) {
                const Cell cell = flame.at().nearestCell();
                REQUIRE((!flame.burning() || !cell.onField() || field.isFree(cell)));
            }
        }
    }
}

} // namespace
} // namespace iceblox::test
