#include "rules/people.hpp"

#include <algorithm>
#include <cstdlib>

namespace ladder {
namespace {

constexpr int touch = 8;
constexpr int sight = 64;
constexpr int chargeSpeed = 36;
/// A charge that loses its quarry runs on this far, which leaves room to slip out behind.
constexpr int overshoot = 20;
constexpr int startleFrames = 7;
constexpr int searchFrames = 20;
constexpr int offstage = 28;
constexpr int trolleyLength = 18;

constexpr int speedOf(Role role) {
    switch (role) {
    case Role::colleague:
        return 18;
    case Role::manager:
        return 21;
    case Role::guard:
        return 23;
    default:
        return 54;
    }
}

/// Where the courier waits, beyond the right wall for 1 and the left for -1.
constexpr int outside(int side) {
    return side > 0 ? floorWidth + offstage : -offstage;
}

} // namespace

Person::Person(Role role, int x, int pace, Dice dice)
    : role_(role), position_(x * finesse), pace_(pace), dice_(dice) {
    facing_ = dice_.direction();
    if (role == Role::courier) {
        position_ = outside(facing_) * finesse;
        become(Mood::resting, bellFrames + dice_.below(60));
    } else {
        setOff();
    }
}

void Person::step(std::optional<int> quarry) {
    talkedOut_ = std::max(talkedOut_ - 1, 0);
    if (role_ == Role::manager && mood_ != Mood::reading) {
        stepManager(quarry);
    } else {
        goAboutBusiness();
    }
}

void Person::stepManager(std::optional<int> quarry) {
    const int ahead = quarry ? (*quarry - x()) * facing_ : -1;
    const bool sees = ahead >= 0 && ahead <= sight;
    if (sees) {
        goal_ = std::clamp(*quarry + facing_ * overshoot, leftEnd, rightEnd);
    }
    if (mood_ == Mood::startled) {
        if (--timer_ == 0) {
            mood_ = Mood::charging;
        }
    } else if (mood_ == Mood::charging) {
        if (walkTo(goal_, chargeSpeed)) {
            become(Mood::searching, searchFrames);
        }
    } else if (sees) {
        become(Mood::startled, startleFrames);
    } else {
        goAboutBusiness();
    }
}

/// Walks to the goal, rests there, and sets off again. Any other mood passes as a rest does.
void Person::goAboutBusiness() {
    if (mood_ != Mood::walking) {
        if (--timer_ == 0) {
            setOff();
        }
    } else if (walkTo(goal_, speedOf(role_))) {
        become(Mood::resting, restFrames());
    }
}

int Person::restFrames() {
    switch (role_) {
    case Role::colleague:
        return dice_.between(8, 24);
    case Role::courier:
        return dice_.between(50, 80);
    default:
        return 12;
    }
}

void Person::setOff() {
    const bool interrupted = mood_ == Mood::reading;
    mood_ = Mood::walking;
    if (interrupted && role_ == Role::guard) {
        return;
    }
    facing_ = -facing_;
    const int wall = facing_ > 0 ? rightEnd : leftEnd;
    switch (role_) {
    case Role::colleague:
        // Always to the floor's other half, so that nobody stands for long in one spot.
        goal_ = floorWidth / 2 + (x() < floorWidth / 2 ? 1 : -1) * dice_.between(36, 68);
        break;
    case Role::manager:
        goal_ = wall - facing_ * dice_.between(4, 24);
        break;
    case Role::guard:
        goal_ = wall;
        break;
    case Role::courier:
        goal_ = outside(facing_);
        break;
    }
}

void Person::become(Mood mood, int frames) {
    mood_ = mood;
    timer_ = frames;
}

bool Person::walkTo(int x, int speed) {
    const int left = x * finesse - position_;
    if (left != 0) {
        facing_ = left > 0 ? 1 : -1;
    }
    position_ += facing_ * std::min(std::abs(left), speed * pace_ / 100);
    return position_ == x * finesse;
}

bool Person::meets(int heroX, Stance stance) const {
    const int ahead = (heroX - x()) * facing_;
    if (mood_ == Mood::reading || talkedOut_ > 0 || ahead < -touch) {
        return false;
    }
    if (role_ == Role::guard) {
        return ahead <= torchReach;
    }
    return stance != Stance::ducking && ahead <= (role_ == Role::courier ? trolleyLength : touch);
}

void Person::startChat(int heroX) {
    facing_ = heroX < x() ? -1 : 1;
    become(Mood::chatting, chatFrames);
    talkedOut_ = chatFrames + 45;
}

bool Person::takeMemo() {
    if (role_ == Role::courier || mood_ == Mood::reading) {
        return false;
    }
    become(Mood::reading, readingFrames);
    return true;
}

} // namespace ladder
