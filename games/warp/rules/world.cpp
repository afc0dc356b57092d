#include "rules/world.hpp"

namespace warp {
namespace {

constexpr int firstWaveFrame = 20;
constexpr int warningFrames = 36;
constexpr int victoryFrames = 36;
constexpr int burnFrames = 20;
constexpr int relaunchGrace = 40;
constexpr int reloadFrames = 3;

/// Where the ship's centre may go.
constexpr Area airspace{10, 7, field.width - 20, field.height - 14};

/// A first frame at half speed lets a tap line the ship up.
int stride(int way, int lastWay) {
    return way * (way == lastWay ? Ship::speed : Ship::speed / 2);
}

} // namespace

Player Player::startingAt(int level) {
    return {.weapon = static_cast<Weapon>(level / 2), .shield = fullShield};
}

World::World(const Level& level, const Player& player)
    : level_(&level), ground_(level), dice_(Dice::fromState(level.seed)), player_(player) {
    sky_.plasmaSpeed = level.plasmaSpeed;
}

void World::step(Helm helm) {
    ++frame_;
    cue_ = Cue::none;
    newWrecks_.clear();
    effects_.keepIf([](Effect& effect) {
        effect.at.x -= scrollStep;
        return ++effect.age < Effect::framesOf(effect.look);
    });

    if (ship_.wreckedFor == 0) {
        steer(helm);
    } else if (++ship_.wreckedFor < burnFrames / 2 && frame_ % 2 == 0) {
        effects_.add({Effect::Look::blast, ship_.at + polar(dice_.below(fullTurn), 8)});
    }
    sky_.prey = ship_.at;
    advance();
    sky_.step();
    moveBullets();
    movePickUps();

    if (ship_.grace > 0) {
        --ship_.grace;
    } else if (ship_.wreckedFor == 0 && phase_ < Phase::victory && shipIsStruck()) {
        harmShip();
    }
}

void World::advance() {
    ++phaseFrames_;
    switch (phase_) {
    case Phase::approach:
        workTurrets();
        if (scroll() >= distance()) {
            enter(Phase::warning);
            sound(Cue::warning);
        } else if (frame_ == firstWaveFrame + waves_ * level_->wavePeriod) {
            killsInWave_[waves_ % killsInWave_.size()] = 0;
            sky_.launchFormation(level_->waves[waves_ % level_->waves.size()], waves_, dice_);
            ++waves_;
        }
        break;
    case Phase::warning:
        if (phaseFrames_ == warningFrames) {
            boss_.emplace(level_->boss);
            enter(Phase::duel);
        }
        break;
    case Phase::duel:
        boss_->step(sky_, dice_);
        break;
    case Phase::victory:
        if (phaseFrames_ < victoryFrames) {
            const int angle = dice_.below(fullTurn);
            effects_.add({Effect::Look::blast, boss_->at() + polar(angle, 4 + dice_.below(22))});
            break;
        }
        effects_.clear();
        for (int angle = 0; angle < fullTurn; angle += fullTurn / 8) {
            effects_.add({Effect::Look::blast, boss_->at() + polar(angle, 17)});
        }
        boss_.reset();
        enter(Phase::departure);
        break;
    case Phase::departure:
        if (ship_.wreckedFor == 0 && ship_.at.x > field.width + 60) {
            enter(Phase::cleared);
        }
        break;
    case Phase::cleared:
        break;
    }
}

void World::enter(Phase phase) {
    phase_ = phase;
    phaseFrames_ = 0;
}

void World::steer(Helm helm) {
    if (phase_ >= Phase::departure) {
        ship_.at.x += std::max(phaseFrames_ - 10, -1);
        return;
    }
    ship_.at = {
        std::clamp(ship_.at.x + stride(helm.dx, ship_.last.dx), airspace.x, airspace.right()),
        std::clamp(ship_.at.y + stride(helm.dy, ship_.last.dy), airspace.y, airspace.bottom())};
    ship_.reload = std::max(ship_.reload - 1, 0);
    // A fresh press always fires, so that no tap is lost to the reload.
    if (helm.fire && (ship_.reload == 0 || !ship_.last.fire)) {
        fire();
    }
    ship_.last = helm;
}

void World::fire() {
    ship_.reload = reloadFrames;
    sound(Cue::shot);
    const Point nose = ship_.at + Point{10, 0};
    if (player_.weapon == Weapon::twin) {
        bullets_.add({nose - Point{0, 4}});
        bullets_.add({nose + Point{0, 4}});
        return;
    }
    bullets_.add({nose, 0, player_.weapon == Weapon::lance});
    if (player_.weapon != Weapon::single) {
        bullets_.add({nose - Point{2, 4}, -1});
        bullets_.add({nose + Point{-2, 4}, 1});
    }
}

/// Each column has its turn once in a period, so that turrets never all fire together.
void World::workTurrets() {
    constexpr int columnsInView = field.width / blockSize;
    constexpr int framesApart = 3;
    const int first = scroll() / blockSize;
    for (int column = first + 3; column <= first + columnsInView; ++column) {
        if ((frame_ + column * framesApart) % level_->turretPeriod != 0) {
            continue;
        }
        for (int row = 0; row < groundRows; ++row) {
            const Point muzzle = centreOf({column, row});
            if (ground_.at({column, row}) == Block::turret && field.contains(muzzle)) {
                sky_.fireAtPrey(muzzle);
            }
        }
    }
}

void World::award(int points) {
    const int livesEarned = player_.score / Player::pointsForALife;
    player_.score += points;
    if (player_.score / Player::pointsForALife > livesEarned && player_.lives > 0) {
        player_.lives = std::min(player_.lives + 1, Player::mostLives);
        sound(Cue::extraLife);
    }
}

bool World::shipIsLost() const {
    return ship_.wreckedFor >= burnFrames;
}

void World::relaunch() {
    ship_ = {.grace = relaunchGrace};
    sky_.enemies.clear();
    sky_.plasma.clear();
    bullets_.clear();
    effects_.clear();
    if (phase_ == Phase::duel) {
        boss_->withdraw();
        // No cache is left to rearm from.
        pickUps_.add({Gift::weapon, field.centre()});
    }
}

int World::payBonus() {
    const int bonus = targetsHit_ * 50 + (targetsHit_ == ground_.targets() ? 5000 : 0);
    award(bonus);
    return bonus;
}

Point World::centreOf(Cell cell) const {
    return {cell.column * blockSize + blockSize / 2 - scroll(),
            cell.row * blockSize + blockSize / 2};
}

} // namespace warp
