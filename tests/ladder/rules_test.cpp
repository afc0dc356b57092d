#include "bot.hpp"

#include <doctest/doctest.h>

namespace ladder::test {
namespace {

using arcade::Key;

/// Repeats a move until `done`, and gives the most notable event on the way.
template <class Done>
Event repeat(Climb& climb, Move move, Done done) {
    Event most = Event::none;
    for (int frame = 0; !done(); ++frame) {
        REQUIRE(frame < 3000);
        most = std::max(most, climb.step(inputFor(move)));
    }
    return most;
}

Event repeatFor(Climb& climb, Move move, int frames) {
    return repeat(climb, move, [&] { return frames-- == 0; });
}

Event climbTo(Climb& climb, int floor, Style style = Style::hasty) {
    Event most = Event::none;
    while (climb.highestReached() < floor && most != Event::won) {
        CAPTURE(climb.highestReached());
        const std::vector<Move> moves = findWayUp(climb, style);
        REQUIRE(!moves.empty());
        for (const Move move : moves) {
            most = std::max(most, climb.step(inputFor(move)));
        }
    }
    return most;
}

/// A game that has just reached the first floor with this staff.
Climb meeting(std::string_view staff) {
    int floor = 0;
    while (planOf(floor).staff != staff) {
        ++floor;
    }
    Climb climb(planOf(floor).level);
    climbTo(climb, floor);
    return climb;
}

const Person& personIn(const Climb& climb) {
    return climb.floor(climb.highestReached()).people[0];
}

Key towards(const Climb& climb, int x) {
    return x < climb.hero().x() ? Key::left : Key::right;
}

/// Waits on the stairs until there is a clear run to a cover, and ducks behind it.
void hide(Climb& climb) {
    const int cover = planOf(climb.highestReached()).covers[0];
    repeatFor(climb, Key::down, 2);
    for (int attempt = 0; attempt < 500; ++attempt, climb.step({})) {
        Climb trial = climb;
        Event most = repeatFor(trial, Key::up, 2);
        for (int frame = 0; frame < 60 && !trial.hero().cover(); ++frame) {
            most = std::max(most, trial.step(inputFor(towards(trial, cover))));
        }
        most = std::max(most, trial.step(inputFor(Key::down)));
        if (trial.hero().stance() == Stance::ducking && most != Event::caught) {
            climb = trial;
            return;
        }
    }
    FAIL("found no way to a cover");
}

} // namespace

TEST_CASE("every level can be finished with no life lost and no memo thrown") {
    for (int level = 1; level <= levelCount; ++level) {
        CAPTURE(level);
        Climb climb(level);
        CHECK(climbTo(climb, firstFloorOf(level + 1)) == Event::promoted);
        CHECK(climb.lives() >= 3);
        CHECK(climb.memos() >= 3);
        CHECK(climb.bonusLastPaid() > 0);
    }
}

TEST_CASE("no floor keeps a player without memos waiting for half a minute, whenever he comes") {
    for (const int dawdle : {50, 170}) {
        for (Climb climb(1); climb.highestReached() < topFloor;) {
            const int floor = climb.highestReached();
            CAPTURE(floor);
            repeatFor(climb, Key::down, 1);
            repeatFor(climb, {}, dawdle);
            CHECK((floor == 0 || climb.hero().stance() == Stance::climbing));
            const int start = climb.frame();
            climbTo(climb, floor + 1);
            CHECK(climb.frame() - start < 450);
        }
    }
}

TEST_CASE("one game can take every prize and the chair, and earns lives on the way") {
    Climb climb(1);
    CHECK(climbTo(climb, topFloor + 1, Style::greedy) == Event::won);
    CHECK(climb.lives() == 3 + climb.score() / points::extraLifeEvery);
    CHECK(climb.lives() > 3);
}

TEST_CASE("the hero stops at the walls, and up and down do nothing in the open") {
    Climb climb(1);
    repeatFor(climb, Key::left, 20);
    CHECK(climb.hero().x() == leftEnd);
    repeatFor(climb, Key::up, 5);
    repeatFor(climb, Key::down, 5);
    CHECK(climb.hero().x() == leftEnd);
    CHECK(climb.hero().stance() == Stance::standing);
    repeatFor(climb, Key::right, 80);
    CHECK(climb.hero().x() == rightEnd);
}

TEST_CASE("the hero cannot climb out of the view") {
    Climb climb(1);
    repeatFor(climb, Key::right, 80);
    for (int frame = 0; frame < 40; ++frame) {
        climb.step(inputFor(Key::up), 0);
    }
    CHECK(climb.hero().stance() == Stance::standing);
    CHECK(repeatFor(climb, Key::up, 25) >= Event::newFloor);
}

TEST_CASE("the hero can go back one floor and no more") {
    Climb climb(1);
    climbTo(climb, firstFloorOf(2) + 1);
    const int landing = firstFloorOf(2);
    repeatFor(climb, Key::down, 14);
    CHECK(climb.hero().floor() == landing);
    const int head = planOf(landing).stairsDown[0].head();
    repeat(climb, towards(climb, head), [&] { return std::abs(climb.hero().x() - head) < 4; });
    repeatFor(climb, Key::down, 20);
    CHECK(climb.hero().floor() == landing);
}

TEST_CASE("nobody touches a hero on the stairs") {
    for (const std::string_view staff : {"C", "M", "G", "T"}) {
        Climb climb = meeting(staff);
        repeatFor(climb, Key::down, 1);
        CHECK(repeatFor(climb, {}, 600) < Event::spotted);
    }
}

TEST_CASE("the hero waits on the last step rather than walk into someone") {
    Climb climb = meeting("G");
    repeatFor(climb, Key::down, 1);
    repeat(climb, {}, [&] { return personIn(climb).meets(climb.hero().x(), Stance::standing); });
    repeatFor(climb, Key::up, 3);
    CHECK(climb.hero().stance() == Stance::climbing);
    CHECK(repeat(climb, Key::up, [&] { return climb.hero().isInTheOpen(); }) != Event::caught);
}

TEST_CASE("ducking hides the hero from all but a guard") {
    for (const std::string_view staff : {"C", "M", "G", "T"}) {
        CAPTURE(staff);
        Climb climb = meeting(staff);
        hide(climb);
        const int lives = climb.lives();
        const Event most = repeatFor(climb, {}, 300);
        CHECK((climb.lives() < lives) == (staff == "G"));
        CHECK((most >= Event::chat) == (staff == "G"));
    }
}

TEST_CASE("a manager starts, charges and costs a life, after which the hero has a head start") {
    Climb climb = meeting("M");
    repeat(climb, {}, [&] { return personIn(climb).mood() == Mood::startled; });
    repeat(climb, {}, [&] { return personIn(climb).mood() == Mood::charging; });
    CHECK(repeat(climb, {}, [&] { return climb.isCaught(); }) == Event::caught);
    CHECK(climb.lives() == 2);
    repeatFor(climb, {}, Climb::caughtFrames + 30);
    CHECK(climb.lives() == 2);
    CHECK(repeat(climb, {}, [&] { return climb.lives() == 0 && !climb.isCaught(); }) ==
          Event::lost);
}

TEST_CASE("a chat holds the hero up and costs bonus but no life, and a memo ends it") {
    Climb climb = meeting("C");
    repeat(climb, towards(climb, personIn(climb).x()), [&] { return climb.isChatting(); });
    const int x = climb.hero().x();
    const int bonus = climb.bonus();

    SUBCASE("sat through") {
        repeatFor(climb, Key::left, Person::chatFrames - 1);
        CHECK(climb.hero().x() == x);
        CHECK(bonus - climb.bonus() > 200);
        CHECK(climb.lives() == 3);
    }
    SUBCASE("cut short") {
        CHECK(climb.step(inputFor(Key::fire)) == Event::memoRead);
        CHECK(!climb.isChatting());
    }
}

TEST_CASE("a memo makes its reader harmless for a while, and the courier has no time for one") {
    for (const Role role : {Role::colleague, Role::manager, Role::guard}) {
        Person person(role, 80, 100, Dice(1));
        CHECK(person.meets(80, Stance::standing));
        CHECK(person.takeMemo());
        for (int frame = 0; frame < Person::readingFrames; ++frame) {
            CHECK(!person.meets(80, Stance::standing));
            person.step(80);
        }
        CHECK(person.meets(80, Stance::standing));
    }
    CHECK(!Person(Role::courier, 80, 100, Dice(1)).takeMemo());
}

TEST_CASE("memos run out") {
    Climb climb(1);
    repeatFor(climb, Key::fire, 200);
    CHECK(climb.memos() == 0);
    CHECK(climb.step(inputFor(Key::fire)) == Event::none);
}

TEST_CASE("the courier always rings before he comes, and is harmless until then") {
    Person courier(Role::courier, 0, 145, Dice(2));
    int rung = 0;
    int runs = 0;
    for (int frame = 0; frame < 1000; ++frame) {
        const Mood before = courier.mood();
        rung += courier.isRinging() ? 1 : 0;
        CHECK((before == Mood::walking || !(courier.meets(leftEnd, Stance::standing) ||
                                            courier.meets(rightEnd, Stance::standing))));
        courier.step({});
        if (before == Mood::resting && courier.mood() == Mood::walking) {
            CHECK(std::exchange(rung, 0) == Person::bellFrames);
            ++runs;
        }
    }
    CHECK(runs > 5);
}

TEST_CASE("the bonus counts down to nothing, and what is left is paid at a promotion") {
    Climb idle(1);
    repeatFor(idle, {}, 2500);
    CHECK(idle.bonus() == 0);
    CHECK(idle.lives() == 3);

    Climb climb(1);
    climbTo(climb, firstFloorOf(2) - 1);
    for (const Move move : findWayUp(climb, Style::hasty)) {
        const Climb before = climb;
        if (climb.step(inputFor(move)) == Event::promoted) {
            CHECK(before.bonus() - climb.bonusLastPaid() <= 10);
            CHECK(climb.score() - before.score() >= climb.bonusLastPaid() + points::floor);
            CHECK(climb.bonus() == 6000);
        }
    }
    CHECK(climb.level() == 2);
}

TEST_CASE("random play keeps the hero inside the tower and the counters in range") {
    for (int seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        Climb climb(seed % levelCount + 1);
        arcade::Input input;
        bool inRange = true;
        for (int frame = 0; frame < 1500 && climb.step(input) < Event::lost; ++frame) {
            if (dice.below(12) == 0) {
                input = inputFor(static_cast<Key>(dice.below(5)));
                input.held.add(dice.below(2) == 0 ? Key::up : static_cast<Key>(dice.below(4)));
            }
            const Hero& hero = climb.hero();
            inRange = inRange && hero.x() >= leftEnd && hero.x() <= rightEnd &&
                      hero.floor() >= climb.bounds().lowest && climb.lives() >= 0 &&
                      climb.memos() >= 0 && climb.bonus() >= 0;
        }
        CAPTURE(seed);
        CHECK(inRange);
    }
}

} // namespace ladder::test
