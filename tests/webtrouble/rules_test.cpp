#include "bot.hpp"
#include "steering.hpp"

#include <doctest/doctest.h>

namespace webtrouble::test {

using enum Direction;
using Stage = Round::Stage;

namespace {

template <class Done>
void walkUntil(Spider& spider, const Maze& maze, Done done) {
    for (int frame = 0; !done(); ++frame) {
        REQUIRE(frame < 200);
        spider.move(maze);
    }
}

template <class Done>
void stepUntil(Round& round, Done done) {
    for (int frame = 0; !done(); ++frame) {
        REQUIRE(frame < 3000);
        round.step({});
    }
}

/// Presses each direction in turn, as soon as the one before has been taken and left behind.
void drive(Round& round, std::initializer_list<Direction> turns) {
    for (const Direction turn : turns) {
        round.step({.pressed = turn});
        stepUntil(round, [&] { return !round.spider().isTurnPending(); });
        round.step({});
    }
}

} // namespace

TEST_CASE("a direction holds until the street ends") {
    const Maze maze(levelNumbered(1));
    Spider spider;
    for (int frame = 0; frame < 100; ++frame) {
        spider.move(maze);
    }
    CHECK(spider.pixel() == pixelOf({2, 19}));
    CHECK_FALSE(spider.isMoving());
}

TEST_CASE("a turn pressed early is taken at the next corner, and turning back is at once") {
    const Maze maze(levelNumbered(1));
    Spider spider;
    walkUntil(spider, maze, [&] { return spider.position().y == 2; });
    spider.steer(right);
    walkUntil(spider, maze, [&] { return spider.position().x == 4; });
    CHECK(spider.pixel().y == pixelOf({2, 4}).y);

    const int x = spider.pixel().x;
    spider.steer(left);
    spider.move(maze);
    CHECK(spider.pixel().x < x);
}

TEST_CASE("a turn pressed a moment late is still taken") {
    const Maze maze(levelNumbered(1));
    const int street = pixelOf({2, 4}).y;
    for (const int past : {1, Spider::grace + 1}) {
        Spider spider;
        walkUntil(spider, maze, [&] { return spider.pixel().y >= street + past; });
        spider.steer(right);
        walkUntil(spider, maze, [&] { return spider.heading() == right; });
        CHECK(spider.pixel().y == (past == 1 ? street : street + cellHeight));
    }
}

TEST_CASE("a held button does not cancel a turn that was tapped") {
    Round round(1, {}, 1);
    drive(round, {down});
    round.step({.pressed = right, .held = right});
    for (int frame = 0; frame < 8; ++frame) {
        round.step({.held = down});
    }
    CHECK(round.spider().heading() == right);
}

TEST_CASE("the pen steers towards itself, and a tap on the spider lays a snare") {
    constexpr Point spider{70, 70};
    CHECK(commandFor({.tap = Point{20, 60}}, spider).pressed == left);
    CHECK(commandFor({.pen = Point{80, 120}}, spider).pressed == down);
    CHECK_FALSE(commandFor({.tap = Point{20, 60}}, spider).snare);
    CHECK(commandFor({.tap = Point{72, 68}}, spider).snare);
    CHECK_FALSE(commandFor({.pen = Point{72, 68}}, spider).snare);
}

TEST_CASE("a monster turns to what it sees, whichever way it faces") {
    const Maze maze(levelNumbered(1));
    for (const Direction facing : directions) {
        Dice dice(1);
        Monster monster(Design::wasp, 1, {17, 10}, facing);
        const Position behind = positionNear(
            monster.pixel() - Point{unit(facing).x * 3 * cellWidth, unit(facing).y * cellHeight});
        for (int frame = 0; frame < 8; ++frame) {
            monster.move(maze, behind, dice);
        }
        CHECK(monster.isHunting());
        CHECK(monster.heading() == opposite(facing));
    }
}

TEST_CASE("a tracker goes on to where it last saw its prey, and a wasp forgets") {
    const Maze maze(levelNumbered(1));
    for (const Design design : {Design::cyclops, Design::wasp}) {
        Dice dice(1);
        Monster monster(design, 1, {37, 1}, left);
        for (int frame = 0; frame < 5; ++frame) {
            monster.move(maze, {7, 1}, dice);
        }
        for (int frame = 0; frame < 45; ++frame) {
            monster.move(maze, {0, 0}, dice);
        }
        CHECK(monster.isHunting() == (design == Design::cyclops));
        CHECK((monster.position().y == 1 || design == Design::wasp));
    }
}

TEST_CASE("a monster that sees nothing wanders over every street and never leaves them") {
    for (int design = 0; design < designCount; ++design) {
        Maze maze(levelNumbered(20));
        Dice dice(3);
        Monster monster(static_cast<Design>(design), 20, {37, 1}, left);
        for (int frame = 0; frame < 50'000 && maze.dotsLeft() > 0; ++frame) {
            monster.move(maze, {0, 0}, dice);
            REQUIRE(maze.isStreet(monster.position()));
            if (maze.hasDot(monster.position())) {
                maze.takeDot(monster.position());
            }
        }
        CHECK(maze.dotsLeft() == 0);
    }
}

TEST_CASE("no level has a monster that outruns the spider") {
    constexpr int frames = 24;
    const Maze open(levelNumbered(1));
    const Position prey{2, 1};
    Spider spider;
    for (int frame = 0; frame < frames; ++frame) {
        spider.move(open);
    }
    for (int level = 1; level <= levelCount; ++level) {
        const Round round(level, {}, 1);
        for (const Monster& met : round.monsters()) {
            Dice dice(1);
            Monster monster(met.design(), level, {37, 1}, left);
            while (!monster.isHunting()) {
                monster.move(open, prey, dice);
            }
            const Point start = monster.pixel();
            for (int frame = 0; frame < frames; ++frame) {
                monster.move(open, prey, dice);
            }
            CHECK(distance(monster.pixel(), start) <= distance(spider.pixel(), Spider().pixel()));
        }
    }
}

TEST_CASE("the first dot is taken whichever way the spider sets out") {
    for (const Direction way : directions) {
        Round round(1, {}, 1);
        round.step({.pressed = way});
        CHECK_FALSE(round.maze().hasDot(firstPosition));
    }
}

TEST_CASE("going round a cell scores its sixteen dots and the cell") {
    Round round(1, {}, 1);
    drive(round, {down, right, up, left});
    stepUntil(round, [&] { return !round.spider().isMoving(); });
    CHECK(round.maze().isSurrounded({0, 0}));
    CHECK(round.tally().score == 16 * points::dot + points::cell);
}

TEST_CASE("surrounding two cells with one dot earns a bonus and a snare") {
    Round round(3, {}, 1);
    drive(round, {down});
    stepUntil(round, [&] { return round.spider().position().y == 6; });
    drive(round, {right, up});
    stepUntil(round, [&] { return round.spider().position().y == 2; });
    drive(round, {left, down, right});
    stepUntil(round, [&] { return round.events().cells > 0; });
    CHECK(round.events().cells == 2);
    CHECK(round.tally().score == 26 * points::dot + 2 * points::cell + points::twins);
    CHECK(round.tally().snares == Tally::fewestSnares + 1);
}

TEST_CASE(
    "a catch costs a life, and the next starts over with the dots and the time as they were") {
    Round round(1, {}, 1);
    drive(round, {right});
    stepUntil(round, [&] { return round.isOver(); });
    CHECK(round.stage() == Stage::caught);
    CHECK(round.tally().lives == 2);

    const Round before = round;
    round.restart();
    CHECK(round.spider().position() == firstPosition);
    CHECK(round.monsters()[0].position() == Position{37, 1});
    CHECK(round.maze().dotsLeft() == before.maze().dotsLeft());
    CHECK(round.time() == before.time());
}

TEST_CASE("a snare holds a monster harmless for a while") {
    Round round(1, {}, 1);
    drive(round, {right});
    round.step({.snare = true});
    round.step({.pressed = left});
    CHECK(round.tally().snares == Tally::fewestSnares - 1);
    stepUntil(round, [&] { return !round.spider().isMoving(); });
    const int score = round.tally().score;
    stepUntil(round, [&] { return round.events().snared; });
    CHECK(round.tally().score == score + points::snaring);

    const Point stuckAt = round.monsters()[0].pixel();
    round.step({.pressed = right});
    stepUntil(round, [&] { return round.monsters()[0].stuckFor() == 1; });
    CHECK(round.monsters()[0].pixel() == stuckAt);
    CHECK(round.spider().pixel().x > stuckAt.x);
    CHECK(round.tally().lives == 3);
}

TEST_CASE("snares run out, and none is wasted on top of another") {
    Round round(1, {}, 1);
    drive(round, {down, up});
    stepUntil(round, [&] { return !round.spider().isMoving(); });
    round.step({.snare = true});
    round.step({.snare = true});
    CHECK(round.tally().snares == 1);
    for (int frame = 0; frame < 20; ++frame) {
        round.step({.pressed = down, .snare = true});
    }
    CHECK(round.tally().snares == 0);
}

TEST_CASE("time 0 costs a life, and winds the clock again") {
    Round round(1, {.lives = 1000}, 1);
    int lives = 0;
    while (round.stage() != Stage::timeUp) {
        round.restart();
        lives = round.tally().lives;
        stepUntil(round, [&] { return round.isOver(); });
    }
    CHECK(round.time() == 0);
    CHECK(round.tally().lives == lives - 1);
    round.restart();
    CHECK(round.time() == 1000);
}

TEST_CASE("two flies come in a level, and one that is eaten gives points and time") {
    int eaten = 0;
    for (int level = 1; level <= 4; ++level) {
        Round round(level, {}, 1);
        int came = 0;
        for (Bot bot; !round.isOver();) {
            const int time = round.time();
            const int score = round.tally().score;
            round.step(bot.command(round));
            came += round.events().flyCame ? 1 : 0;
            if (round.events().flyEaten) {
                ++eaten;
                CHECK(round.time() >= time + Round::flyTime - 1);
                CHECK(round.tally().score >= score + points::fly);
            }
        }
        CHECK(came == 2);
    }
    CHECK(eaten > 0);
}

TEST_CASE("the time left is paid in points, which can earn a life") {
    Round round(1, {.score = points::perExtraLife - 1}, 1);
    round.cashTime(600);
    CHECK(round.events().extraLife);
    round.cashTime(600);
    CHECK(round.time() == 0);
    CHECK(round.tally().score == points::perExtraLife - 1 + 1000 * points::timeLeft);
    CHECK(round.tally().lives == 4);

    Tally full{.lives = Tally::mostLives};
    CHECK_FALSE(full.add(points::perExtraLife));
}

} // namespace webtrouble::test
