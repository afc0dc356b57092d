#include "rules/boss.hpp"

namespace warp {
namespace {

constexpr Point station{128, field.height / 2};

} // namespace

void Boss::step(Sky& sky, Dice& dice) {
    ++age_;
    flinch_ = std::max(flinch_ - 1, 0);
    if (++clock_ < 0) {
        walk(Gait::hold, sky);
        return;
    }
    const Move& move = design_->moves[move_];
    walk(move.gait, sky);
    const int period = armour_ * 2 > design_->armour ? move.period : move.period - move.period / 4;
    if (move.attack != Attack::none && clock_ % period == period - 1) {
        strike(move.attack, sky, dice);
    }
    if (clock_ == move.frames) {
        clock_ = 0;
        move_ = (move_ + 1) % static_cast<int>(design_->moves.size());
    }
}

void Boss::hurt(int damage) {
    armour_ = std::max(armour_ - damage, 0);
    flinch_ = flinch_ == 0 ? 3 : flinch_;
}

void Boss::withdraw() {
    at_ = offStage;
    move_ = 0;
    clock_ = -entranceFrames;
}

Point Boss::limbAt(int side) const {
    const int angle = age_ * design_->swingRate;
    return at_ + Point{design_->limb.x + wave(angle + quarterTurn, design_->swing.x),
                       side * (design_->limb.y + wave(angle, design_->swing.y))};
}

void Boss::walk(Gait gait, const Sky& sky) {
    constexpr int shudderEnds = 14;
    constexpr int chargeEnds = 30;
    Point goal = station;
    int speed = 3;
    switch (gait) {
    case Gait::hold:
        break;
    case Gait::sweep:
        goal.y += wave(clock_, 40);
        break;
    case Gait::stalk:
        goal.y = std::clamp(sky.prey.y, 24, field.height - 24);
        speed = 2;
        break;
    case Gait::loop:
        goal = goal + Point{wave(clock_ * 2, 14) - 8, wave(clock_, 36)};
        break;
    case Gait::lunge:
        goal.y = at_.y;
        if (clock_ < shudderEnds) {
            goal.x += clock_ % 2 == 0 ? 8 : 4;
            speed = 4;
        } else if (clock_ < chargeEnds) {
            goal.x = 28;
            speed = 7;
        } else {
            speed = 4;
        }
        break;
    }
    at_ = at_ + Point{stepTowards(at_.x, goal.x, speed), stepTowards(at_.y, goal.y, speed)};
}

void Boss::strike(Attack attack, Sky& sky, Dice& dice) const {
    const Point mouth = at_ - Point{design_->reach.x, 0};
    switch (attack) {
    case Attack::none:
        break;
    case Attack::aimed:
        sky.fireAtPrey(mouth);
        break;
    case Attack::fan:
        for (const int slant : {-5, 0, 5}) {
            sky.fireAtPrey(mouth, slant);
        }
        break;
    case Attack::broadside:
        sky.fireAlong(limbAt(-1), halfTurn);
        sky.fireAlong(limbAt(1), halfTurn);
        break;
    case Attack::pincer:
        sky.fireAtPrey(limbAt(-1));
        sky.fireAtPrey(limbAt(1));
        break;
    case Attack::ring:
        sky.fireRing(at_, 12, dice.below(fullTurn));
        break;
    case Attack::spiral:
        sky.fireRing(at_, 3, clock_);
        break;
    case Attack::curtain:
        for (int slot = 0, gap = 1 + dice.below(6); slot < 10; ++slot) {
            if (slot < gap || slot > gap + 1) {
                sky.fireAlong({field.width, 4 + slot * 15}, halfTurn);
            }
        }
        break;
    case Attack::brood:
        for (const int side : {-1, 1}) {
            sky.launch(design_->brood, limbAt(side), Enemy::alone, 0, side);
        }
        break;
    }
}

} // namespace warp
