// The part of World that settles what happens when things meet.

#include "rules/world.hpp"

namespace warp {
namespace {

using Look = Effect::Look;

constexpr int targetPoints = 100;
constexpr int wavePoints = 500;
constexpr int giftPoints = 500;
constexpr int bossPoints = 2000;
constexpr int wavesForAGift = 3;
constexpr int novaDamage = 10;
constexpr int shieldGrace = 20;

/// Shots die short of the edge, so that nothing is hit before it has been seen.
constexpr Area gunRange{0, 0, field.width - 18, field.height};
/// Long enough that nothing slips between two frames' places.
constexpr Point bulletReach{5, 2};
constexpr Point plasmaReach{1, 1};
constexpr Point pickUpReach{12, 12};

int damageOf(const Bullet& bullet) {
    return bullet.heavy ? 2 : 1;
}

} // namespace

Cell World::cellAt(Point point) const {
    return {(point.x + scroll()) / blockSize, point.y / blockSize};
}

void World::moveBullets() {
    bullets_.keepIf([this](Bullet& bullet) {
        bullet.at = bullet.at + Point{Bullet::speed, bullet.drift};
        return gunRange.contains(bullet.at) && !hitsEnemy(bullet) && !hitsBoss(bullet) &&
               !hitsGround(bullet);
    });
}

bool World::hitsEnemy(const Bullet& bullet) {
    for (Enemy& enemy : sky_.enemies) {
        if (within(bullet.at, enemy.at(), traitsOf(enemy.kind).reach + bulletReach) &&
            enemy.age > 0 && enemy.armour > 0) {
            damage(enemy, damageOf(bullet));
            // A lance goes on through what it destroys.
            return !bullet.heavy || enemy.armour > 0;
        }
    }
    return false;
}

void World::damage(Enemy& enemy, int amount) {
    enemy.armour -= amount;
    if (enemy.armour > 0) {
        effects_.add({Look::spark, enemy.at() - Point{traitsOf(enemy.kind).reach.x, 0}});
        sound(Cue::hit);
        return;
    }
    effects_.add({Look::blast, enemy.at()});
    sound(Cue::blast);
    award(traitsOf(enemy.kind).points);
    if (enemy.wave != Enemy::alone &&
        ++killsInWave_[enemy.wave % killsInWave_.size()] == traitsOf(enemy.kind).formation) {
        award(wavePoints);
        sound(Cue::bonus);
        effects_.add({Look::bonus, enemy.at()});
        if (++wavesWipedOut_ % wavesForAGift == 0) {
            dropGift(enemy.at());
        }
    }
}

bool World::hitsBoss(const Bullet& bullet) {
    if (phase_ != Phase::duel || !within(bullet.at, boss_->at(), boss_->reach())) {
        return false;
    }
    boss_->hurt(damageOf(bullet));
    effects_.add({Look::spark, bullet.at});
    sound(Cue::hit);
    if (boss_->armour() == 0) {
        award(bossPoints * level_->number);
        sound(Cue::bossDown);
        sky_.enemies.clear();
        sky_.plasma.clear();
        enter(Phase::victory);
    }
    return true;
}

bool World::hitsGround(const Bullet& bullet) {
    const Cell cell = cellAt(bullet.at);
    const Block block = ground_.at(cell);
    if (!stopsShots(block)) {
        return false;
    }
    const Point centre = centreOf(cell);
    if (!isTarget(block)) {
        effects_.add({Look::spark, {centre.x - blockSize / 2, bullet.at.y}});
        return true;
    }
    ground_.wreck(cell);
    newWrecks_.add(cell);
    ++targetsHit_;
    award(block == Block::turret ? 2 * targetPoints : targetPoints);
    effects_.add({Look::blast, centre});
    sound(Cue::blast);
    if (block == Block::cache) {
        dropGift(centre);
    }
    return true;
}

void World::dropGift(Point at) {
    constexpr std::array order{Gift::weapon, Gift::shield, Gift::nova, Gift::shield};
    // One who has lost the better weapons is the sooner rearmed.
    const Gift gift = player_.weapon == Weapon::single && pickUps_.empty()
                          ? Gift::weapon
                          : order[player_.giftsDropped % order.size()];
    ++player_.giftsDropped;
    pickUps_.add({gift, at});
}

void World::movePickUps() {
    pickUps_.keepIf([this](PickUp& pickUp) {
        pickUp.at.x -= scrollStep;
        if (ship_.wreckedFor == 0 && within(pickUp.at, ship_.at, pickUpReach)) {
            collect(pickUp.gift);
            return false;
        }
        return pickUp.at.x > -pickUpReach.x;
    });
}

void World::collect(Gift gift) {
    sound(Cue::pickUp);
    if (gift == Gift::weapon && player_.weapon != Weapon::lance) {
        player_.weapon = static_cast<Weapon>(static_cast<int>(player_.weapon) + 1);
    } else if (gift == Gift::shield && player_.shield != Player::fullShield) {
        player_.shield = Player::fullShield;
    } else if (gift == Gift::nova) {
        sound(Cue::nova);
        sky_.plasma.clear();
        // A gift that this drops joins the end of the list being walked, which a Pool allows.
        for (Enemy& enemy : sky_.enemies) {
            if (enemy.age > 0 && enemy.armour > 0) {
                damage(enemy, novaDamage);
            }
        }
    } else {
        award(giftPoints);
        effects_.add({Look::bonus, ship_.at + Point{24, 0}});
    }
}

bool World::shipIsStruck() {
    for (const Plasma& shot : sky_.plasma) {
        if (within(shot.at(), ship_.at, Ship::reach + plasmaReach)) {
            return true;
        }
    }
    for (Enemy& enemy : sky_.enemies) {
        if (enemy.armour > 0 &&
            within(enemy.at(), ship_.at, traitsOf(enemy.kind).reach + Ship::reach)) {
            damage(enemy, 2);
            return true;
        }
    }
    for (const int dy : {-Ship::reach.y, Ship::reach.y}) {
        for (const int dx : {-Ship::reach.x, Ship::reach.x}) {
            if (ground_.at(cellAt(ship_.at + Point{dx, dy})) == Block::tower) {
                return true;
            }
        }
    }
    return boss_ && within(boss_->at(), ship_.at, boss_->reach() + Ship::reach);
}

void World::harmShip() {
    if (player_.shield > 0) {
        --player_.shield;
        ship_.grace = shieldGrace;
        effects_.add({Look::spark, ship_.at});
        sound(Cue::shieldHit);
        return;
    }
    --player_.lives;
    player_.weapon = static_cast<Weapon>(std::max(static_cast<int>(player_.weapon) - 1, 0));
    ship_.wreckedFor = 1;
    effects_.add({Look::blast, ship_.at});
    sound(Cue::shipLost);
}

} // namespace warp
