#pragma once

// The large enemy at a level's end: a body and two limbs, which act out a list of moves.

#include "rules/enemies.hpp"

#include <span>

namespace warp {

enum class Gait : std::uint8_t {
    hold,  ///< Back to its station.
    sweep, ///< Up and down.
    stalk, ///< After the ship's row.
    loop,  ///< A figure of eight.
    lunge  ///< Shudders, charges across the field, and backs away.
};

enum class Attack : std::uint8_t {
    none,
    aimed,
    fan,
    broadside, ///< Straight ahead, from both limbs.
    pincer,    ///< Aimed, from both limbs.
    ring,
    spiral,
    curtain, ///< A line from top to bottom, with one gap.
    brood    ///< Launches its own kind of enemy.
};

struct Move {
    Gait gait;
    Attack attack;
    int frames;
    int period; ///< Frames between attacks, until it is half beaten and hurries.
};

struct BossDesign {
    int armour;
    Point reach;   ///< Of the body. The limbs are for show and for firing from.
    Point limb;    ///< The lower limb's place, from the body's centre; the upper one mirrors it.
    Point swing;   ///< How far the limbs move.
    int swingRate; ///< An angle a frame.
    Kind brood;
    std::span<const Move> moves;
};

class Boss {
public:
    explicit Boss(const BossDesign& design) : design_(&design), armour_(design.armour) {}

    void step(Sky& sky, Dice& dice);
    void hurt(int damage);
    /// Goes back to the start of its moves, with the harm that it has taken.
    void withdraw();

    Point at() const { return at_; }
    /// `side` is -1 for the upper limb and 1 for the lower.
    Point limbAt(int side) const;
    Point reach() const { return design_->reach; }
    int armour() const { return armour_; }
    int fullArmour() const { return design_->armour; }
    bool flinching() const { return flinch_ > 0; }

private:
    static constexpr Point offStage{field.width + 44, field.height / 2};
    static constexpr int entranceFrames = 26;

    void walk(Gait gait, const Sky& sky);
    void strike(Attack attack, Sky& sky, Dice& dice) const;

    const BossDesign* design_;
    int armour_;
    Point at_ = offStage;
    int move_ = 0;
    int clock_ = -entranceFrames; ///< Frames into the move.
    int age_ = 0;
    int flinch_ = 0;
};

} // namespace warp
