#pragma once

// How the hero gets about: walking, the stairs, and ducking.

#include "common/buttons.hpp"
#include "tower/floor_plan.hpp"

namespace ladder {

enum class Stance : std::uint8_t { standing, walking, climbing, ducking };

/// The floors that the hero may be on.
struct Bounds {
    int lowest = 0;
    int highest = topFloor;
};

class Hero {
public:
    /// At the head of the stairs that lead to a floor.
    explicit Hero(int floor);

    void step(const arcade::Input& input, Bounds bounds);
    void standUp() { stance_ = Stance::standing; }
    void face(int x) { facing_ = x < x_ ? -1 : 1; }
    void drinkCoffee() { coffee_ = coffeeFrames; }

    /// On the stairs, this is the floor that they start from.
    int floor() const { return floor_; }
    int rise() const { return rise_; }
    int x() const { return x_; }
    int facing() const { return facing_; }
    Stance stance() const { return stance_; }
    bool isInTheOpen() const { return stance_ == Stance::standing || stance_ == Stance::walking; }
    bool hasHadCoffee() const { return coffee_ > 0; }

    /// What up and down would do from here: null or nothing, where there is none within reach.
    const Stairs* stairsUp(Bounds bounds) const;
    const Stairs* stairsDown(Bounds bounds) const;
    std::optional<int> cover() const;

private:
    static constexpr int coffeeFrames = 120;

    int speed() const { return hasHadCoffee() ? 4 : 3; }
    void moveOnFloor(const arcade::Input& input, Bounds bounds);
    void climb(int direction);
    /// True on arrival.
    bool walkTo(int x);

    int floor_;
    int x_;
    int rise_ = 0;
    int facing_ = 1;
    int coffee_ = 0;
    Stance stance_ = Stance::standing;
    Stairs stairs_; ///< The ones being climbed.
};

} // namespace ladder
