#pragma once

// The rules of one game. A Climb is a plain value that draws nothing, so it can be copied and
// played ahead.

#include "rules/hero.hpp"
#include "rules/people.hpp"

namespace ladder {

/// What a step can bring about, from the least notable to the most.
enum class Event : std::uint8_t {
    none,
    stair,
    duck,
    memoThrown,
    bell,
    newFloor,
    memoRead,
    spotted,
    chat,
    coin,
    prize,
    extraLife,
    caught,
    promoted,
    lost,
    won
};

/// What moves on a floor, or can be taken from it.
struct Floor {
    arcade::Pool<Person, 3> people;
    std::array<std::optional<Prize>, mostPrizes> prizes;
};

struct Memo {
    int floor;
    int x;
    int direction;
};

namespace points {
constexpr int floor = 50, memo = 50, coin = 100, briefcase = 500, chair = 5000;
constexpr int extraLifeEvery = 15000;
} // namespace points

class Climb {
public:
    static constexpr int caughtFrames = 18;

    explicit Climb(int level);

    /// One frame, and its most notable event. The hero will not climb above `highestInView`.
    Event step(const arcade::Input& input, int highestInView = topFloor);

    const Hero& hero() const { return hero_; }
    /// For the floors within three of the highest reached.
    const Floor& floor(int number) const { return floors_[number % floors_.size()]; }
    const std::optional<Memo>& memo() const { return memo_; }
    /// The hero can go back one floor, so that is what the view must keep.
    Bounds bounds() const { return bounds_; }
    int highestReached() const { return reached_; }
    int level() const { return planOf(reached_).level; }

    int frame() const { return frame_; }
    int score() const { return score_; }
    int lives() const { return lives_; }
    int memos() const { return memos_; }
    int bonus() const { return bonus_; }
    int bonusLastPaid() const { return bonusLastPaid_; }

    bool isInTheChair() const;
    /// Everything stands still for a moment after a catch, and then the hero has a head start.
    bool isCaught() const { return caught_ > 0; }
    bool hasHeadStart() const { return headStart_ > 0; }
    bool isChatting() const { return chat_ > 0; }
    bool isThrowing() const { return throwing_ > 0; }

private:
    static constexpr int floorsAround = floorsInView - 1;

    Floor& floorToChange(int number) { return floors_[number % floors_.size()]; }
    void populate(int number);
    void startLevel();
    void moveHero(const arcade::Input& input);
    bool isHemmedIn() const;
    void reachNewFloor();
    void movePeople();
    void moveMemo(bool fire);
    void takePrizes();
    void meetPeople();
    void award(int points);
    void note(Event event) { event_ = std::max(event_, event); }

    int reached_;
    Hero hero_;
    Bounds bounds_;
    std::array<Floor, 2 * floorsAround + 1> floors_;
    std::optional<Memo> memo_;
    Event event_ = Event::none;

    int frame_ = 0;
    int score_ = 0;
    int lives_ = 3;
    int memos_ = 0;
    int bonus_ = 0;
    int bonusLastPaid_ = 0;

    // Each counts frames down.
    int caught_ = 0;
    int headStart_ = 0;
    int chat_ = 0;
    int throwing_ = 0;
};

} // namespace ladder
