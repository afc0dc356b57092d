#include "pilot.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>

#include <set>
#include <stdexcept>
#include <vector>

namespace warp::test {
namespace {

constexpr Helm firing{.fire = true};

std::vector<Block> blocksOf(const Level& level) {
    const Ground ground(level);
    std::vector<Block> blocks;
    for (int column = 0; column < level.length; ++column) {
        for (int row = 0; row < groundRows; ++row) {
            blocks.push_back(ground.at({column, row}));
        }
    }
    return blocks;
}

/// The first block of a kind that has nothing before it in its row for some way.
Cell firstExposed(const World& world, Block block) {
    for (int column = 0; column < world.level().length; ++column) {
        for (int row = 0; row < groundRows; ++row) {
            const auto open = [&](int back) {
                return !stopsShots(world.ground().at({column - back, row}));
            };
            if (world.ground().at({column, row}) == block && open(1) && open(2) && open(3)) {
                return {column, row};
            }
        }
    }
    throw std::runtime_error("the level has no such block");
}

/// A level whose only enemy comes once, at the start, and whose turrets never fire.
Level quiet(int number) {
    Level level = levelNumbered(number);
    level.wavePeriod = level.turretPeriod = 100'000;
    return level;
}

/// Lines up with a block, and flies on until it is `gap` pixels ahead.
void approach(World& world, Cell cell, int gap) {
    while (world.centreOf(cell).x - world.ship().at.x > gap) {
        const int way = world.centreOf(cell).y - world.ship().at.y;
        const bool near = world.centreOf(cell).x < field.width;
        world.step(near ? Helm{.dy = std::clamp(way / Ship::speed, -1, 1)} : Helm{});
    }
}

void repeat(World& world, Helm helm, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        world.step(helm);
    }
}

constexpr Player armoured{.shield = 100};

TEST_CASE("a level's ground is the same in every game, and unlike any other level's") {
    std::set<std::vector<Block>> grounds;
    for (int number = 1; number <= levelCount; ++number) {
        CHECK(blocksOf(levelNumbered(number)) == blocksOf(levelNumbered(number)));
        grounds.insert(blocksOf(levelNumbered(number)));
    }
    CHECK(grounds.size() == levelCount);
}

TEST_CASE("towers always leave a gap of three blocks, and none stands under the boss") {
    for (int number = 1; number <= levelCount; ++number) {
        const Level& level = levelNumbered(number);
        const Ground ground(level);
        for (int column = 0; column < level.length + 3 * Ground::arenaColumns; ++column) {
            int widest = 0;
            for (int row = 0, gap = 0; row < groundRows; ++row) {
                gap = ground.at({column, row}) == Block::tower ? 0 : gap + 1;
                widest = std::max(widest, gap);
            }
            REQUIRE(widest >= (column < level.length ? 3 : groundRows));
        }
    }
}

TEST_CASE("the ship steers and fires at once, with several shots in the air") {
    World world(levelNumbered(1), {});
    repeat(world, {1, -1, true}, 8);
    CHECK(world.ship().at == Ship::start + Point{30, -30});
    CHECK(world.bullets().size() == 3);
}

TEST_CASE("a shot wrecks a depot, for points") {
    const Level level = quiet(1);
    World world(level, armoured);
    const Cell depot = firstExposed(world, Block::depot);
    approach(world, depot, 40);
    const int before = world.player().score;
    world.step(firing);
    repeat(world, {}, 3);
    CHECK_FALSE(stopsShots(world.ground().at(depot)));
    CHECK(world.player().score == before + 100);
    CHECK(world.targetsHit() == 1);
}

TEST_CASE("a wall stops shots, but not the ship") {
    const Level level = quiet(1);
    World world(level, armoured);
    const Cell wall = firstExposed(world, Block::wall);
    approach(world, wall, 40);
    const int shield = world.player().shield;
    world.step(firing);
    repeat(world, {}, 3);
    CHECK(world.bullets().empty());
    approach(world, wall, -8);
    CHECK(world.ground().at(wall) == Block::wall);
    CHECK(world.player().shield == shield);
}

TEST_CASE("a tower costs a life and a weapon, unless there is a shield to take the blow") {
    const Level level = quiet(1);
    for (const int shield : {0, 1}) {
        World world(level, {.weapon = Weapon::spread, .shield = shield});
        const Cell tower = firstExposed(world, Block::tower);
        approach(world, tower, 16);
        REQUIRE(world.player().lives == 3);
        approach(world, tower, 0);
        CHECK(world.player().shield == 0);
        CHECK(world.player().lives == 2 + shield);
        CHECK(world.player().weapon == (shield == 0 ? Weapon::twin : Weapon::spread));
    }
}

TEST_CASE("the next ship starts under an empty sky, and is safe for a while") {
    World world(levelNumbered(3), {});
    while (!world.shipIsLost()) {
        world.step({});
    }
    world.relaunch();
    CHECK(world.sky().enemies.empty());
    CHECK(world.sky().plasma.empty());
    repeat(world, {.dx = 1}, 40);
    CHECK(world.player().lives == 2);
}

TEST_CASE("pick-ups raise the weapon a step at a time, and mend the shield") {
    World world(levelNumbered(1), {});
    std::vector<Weapon> weapons{world.player().weapon};
    while (world.phase() == World::Phase::approach) {
        world.step(chooseHelm(world));
        if (world.player().weapon != weapons.back()) {
            weapons.push_back(world.player().weapon);
        }
    }
    CHECK(weapons == std::vector{Weapon::single, Weapon::twin, Weapon::spread});
    CHECK(world.player().shield == Player::fullShield);
}

TEST_CASE("passing a multiple of 25,000 points earns a ship") {
    World world(levelNumbered(1), {.score = Player::pointsForALife - 10});
    while (world.player().score < Player::pointsForALife) {
        CHECK(world.player().lives == 3);
        world.step(chooseHelm(world));
    }
    CHECK(world.player().lives == 4);
}

TEST_CASE("each kind of enemy flies a path of its own, and leaves") {
    std::set<std::vector<int>> paths;
    for (int kind = 0; kind < kindCount; ++kind) {
        Sky sky{.prey = Ship::start, .plasmaSpeed = 40};
        sky.launch(static_cast<Kind>(kind), {field.width + 10, 40});
        std::vector<int> path;
        for (int frame = 0; frame < 300 && !sky.enemies.empty(); ++frame, sky.step()) {
            path.push_back(sky.enemies.begin()->at().x);
            path.push_back(sky.enemies.begin()->at().y);
        }
        CHECK(sky.enemies.empty());
        CHECK(path.size() > 60);
        paths.insert(path);
    }
    CHECK(paths.size() == kindCount);
}

TEST_CASE("an aimed shot passes through the place where the ship was") {
    palmkvm::test::Seeded random(7);
    for (int trial = 0; trial < 200; ++trial) {
        Sky sky{.prey = {random.between(10, 70), random.between(7, 137)}, .plasmaSpeed = 48};
        sky.fireAtPrey({random.between(100, 155), random.between(5, 139)});
        bool struck = false;
        for (; !sky.plasma.empty(); sky.step()) {
            struck = struck || within(sky.plasma.begin()->at(), sky.prey, {4, 4});
        }
        REQUIRE(struck);
    }
}

TEST_CASE("every level can be finished, boss and all, from a fresh continue") {
    for (int number = 1; number <= levelCount; ++number) {
        CAPTURE(number);
        World world(levelNumbered(number), Player::startingAt(number));
        bool metBoss = false;
        while (world.phase() != World::Phase::cleared) {
            world.step(chooseHelm(world));
            metBoss = metBoss || world.boss();
            REQUIRE(world.ship().wreckedFor == 0);
            REQUIRE(world.frame() < 3000);
        }
        CHECK(metBoss);
    }
}

TEST_CASE("a boss keeps its wounds when the ship is lost") {
    World world(levelNumbered(1), Player::startingAt(1));
    while (!world.boss() || world.boss()->armour() > 80) {
        world.step(chooseHelm(world));
    }
    while (!world.shipIsLost()) {
        world.step({});
    }
    const int armour = world.boss()->armour();
    world.relaunch();
    CHECK(armour <= 80);
    CHECK(world.boss()->armour() == armour);
    CHECK(world.boss()->at().x > field.width);
}

TEST_CASE("under random steering the ship stays in the field and the score never falls") {
    palmkvm::test::Seeded random(1);
    for (int number = 1; number <= levelCount; ++number) {
        World world(levelNumbered(number), {.shield = 1000});
        Helm helm;
        for (int frame = 0; frame < 2000 && world.phase() < World::Phase::victory; ++frame) {
            if (random.oneIn(12)) {
                helm = {random.between(-1, 1), random.between(-1, 1), !random.oneIn(4)};
            }
            const int score = world.player().score;
            world.step(helm);
            REQUIRE(field.grown(-Ship::reach.x).contains(world.ship().at));
            REQUIRE(world.player().score >= score);
        }
    }
}

} // namespace
} // namespace warp::test
