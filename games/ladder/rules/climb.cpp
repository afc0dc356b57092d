#include "rules/climb.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace ladder {
namespace {

constexpr int headStartFrames = 40;
constexpr int throwFrames = 3;
constexpr int memoSpeed = 7;
constexpr int memosInAPack = 3;
/// Of lives and of memos: the status strip has one digit for each.
constexpr int mostHeld = 9;
constexpr int prizeReach = 9;
constexpr int elbowRoom = 12;

constexpr int bonusPerFloor = 600;
constexpr int bonusUnit = 10;
constexpr int framesPerBonusUnit = 5;

void countDown(int& frames) {
    frames = std::max(frames - 1, 0);
}

} // namespace

Climb::Climb(int level)
    : reached_(firstFloorOf(level)), hero_(reached_), bounds_{.lowest = reached_} {
    for (int number = reached_; number <= reached_ + floorsAround; ++number) {
        populate(number);
    }
    startLevel();
}

Event Climb::step(const arcade::Input& input, int highestInView) {
    ++frame_;
    if (caught_ > 0) {
        return --caught_ == 0 && lives_ == 0 ? Event::lost : Event::none;
    }
    event_ = Event::none;
    bounds_.highest = highestInView;
    if (chat_ > 0 || frame_ % framesPerBonusUnit == 0) {
        bonus_ = std::max(bonus_ - bonusUnit, 0);
    }
    for (int* const frames : {&headStart_, &chat_, &throwing_}) {
        countDown(*frames);
    }

    if (chat_ == 0) {
        moveHero(input);
    }
    moveMemo(input.pressed.has(arcade::Key::fire));
    movePeople();
    if (hero_.stance() != Stance::climbing) {
        takePrizes();
        meetPeople();
    }
    if (isInTheChair()) {
        award(points::chair);
        note(Event::won);
    }
    return event_;
}

bool Climb::isInTheChair() const {
    return hero_.floor() == topFloor && std::abs(hero_.x() - chairX) <= 2;
}

void Climb::populate(int number) {
    const FloorPlan& plan = planOf(number);
    Floor& floor = floorToChange(number) = {};
    std::copy(plan.prizes.begin(), plan.prizes.end(), floor.prizes.begin());
    const int count = static_cast<int>(plan.staff.size());
    for (int index = 0; index < count; ++index) {
        // No two keep step, or one would hide the other.
        const int pace = plan.department().pace - 12 * index;
        floor.people.add({static_cast<Role>(plan.staff[index]),
                          floorWidth * (index + 1) / (count + 1), pace, Dice(number * 4 + index)});
    }
}

void Climb::startLevel() {
    const int floors = firstFloorOf(std::min(level(), levelCount) + 1) - reached_;
    bonus_ = floors * bonusPerFloor;
    memos_ = std::max(memos_, memosInAPack);
}

void Climb::moveHero(const arcade::Input& input) {
    const Hero before = hero_;
    hero_.step(input, bounds_);
    if (before.stance() == Stance::climbing && hero_.isInTheOpen() && isHemmedIn()) {
        // He has the sense to wait on the last step, rather than walk into someone.
        hero_ = before;
    } else if (hero_.stance() == Stance::ducking && before.stance() != Stance::ducking) {
        note(Event::duck);
    } else if (hero_.rise() != before.rise() && frame_ % 3 == 0) {
        note(Event::stair);
    }
    if (hero_.floor() > reached_) {
        reachNewFloor();
    }
}

bool Climb::isHemmedIn() const {
    const auto& people = floor(hero_.floor()).people;
    return std::any_of(people.begin(), people.end(), [&](const Person& person) {
        return person.meets(hero_.x(), Stance::standing) ||
               person.meets(hero_.x() - person.facing() * elbowRoom, Stance::standing);
    });
}

void Climb::reachNewFloor() {
    const int levelBefore = level();
    bounds_.lowest = reached_;
    ++reached_;
    populate(reached_ + floorsAround);
    award(points::floor);
    note(Event::newFloor);
    if (level() != levelBefore) {
        bonusLastPaid_ = bonus_;
        award(bonus_);
        startLevel();
        note(Event::promoted);
    }
}

void Climb::movePeople() {
    const Floor& herosFloor = floor(hero_.floor());
    const bool exposed = hero_.isInTheOpen() && headStart_ == 0;
    for (Floor& each : floors_) {
        const bool here = &each == &herosFloor;
        for (Person& person : each.people) {
            const Mood before = person.mood();
            person.step(here && exposed ? std::optional(hero_.x()) : std::nullopt);
            if (person.mood() == Mood::startled && before != Mood::startled) {
                note(Event::spotted);
            } else if (here && person.isRinging() && person.timer() == Person::bellFrames) {
                note(Event::bell);
            }
        }
    }
}

void Climb::moveMemo(bool fire) {
    if (fire && !memo_ && memos_ > 0 && hero_.stance() != Stance::climbing) {
        --memos_;
        // It starts a step back, as it moves below.
        memo_ = {hero_.floor(), hero_.x() - hero_.facing() * memoSpeed, hero_.facing()};
        throwing_ = throwFrames;
        note(Event::memoThrown);
    }
    if (!memo_) {
        return;
    }
    memo_->x += memo_->direction * memoSpeed;
    for (Person& person : floorToChange(memo_->floor).people) {
        const bool wasTalking = person.mood() == Mood::chatting;
        const int ahead = (person.x() - memo_->x) * memo_->direction;
        if (ahead >= -memoSpeed && ahead <= 2 * memoSpeed && person.takeMemo()) {
            if (wasTalking) {
                chat_ = 0;
            }
            memo_.reset();
            award(points::memo);
            note(Event::memoRead);
            return;
        }
    }
    if (memo_->x < 0 || memo_->x > floorWidth) {
        memo_.reset();
    }
}

void Climb::takePrizes() {
    for (std::optional<Prize>& prize : floorToChange(hero_.floor()).prizes) {
        if (!prize || std::abs(prize->x - hero_.x()) > prizeReach) {
            continue;
        }
        switch (prize->kind) {
        case Prize::Kind::coin:
            award(points::coin);
            break;
        case Prize::Kind::briefcase:
            award(points::briefcase);
            break;
        case Prize::Kind::coffee:
            hero_.drinkCoffee();
            break;
        case Prize::Kind::memos:
            memos_ = std::min(memos_ + memosInAPack, mostHeld);
            break;
        }
        note(prize->kind == Prize::Kind::coin ? Event::coin : Event::prize);
        prize.reset();
    }
}

void Climb::meetPeople() {
    for (Person& person : floorToChange(hero_.floor()).people) {
        if (headStart_ > 0 || !person.meets(hero_.x(), hero_.stance())) {
            continue;
        }
        hero_.standUp();
        if (person.role() != Role::colleague) {
            --lives_;
            caught_ = caughtFrames;
            headStart_ = headStartFrames;
            chat_ = 0;
            note(Event::caught);
        } else if (chat_ == 0) {
            person.startChat(hero_.x());
            hero_.face(person.x());
            chat_ = Person::chatFrames;
            note(Event::chat);
        }
    }
}

void Climb::award(int points) {
    const int before = std::exchange(score_, score_ + points);
    if (score_ / points::extraLifeEvery > before / points::extraLifeEvery) {
        lives_ = std::min(lives_ + 1, mostHeld);
        note(Event::extraLife);
    }
}

} // namespace ladder
