#pragma once

// The rules of one level. Nothing here draws or calls the API, so a World can be stepped and copied
// with no device: the tests' bot plans by trying moves on copies.

#include "rules/ground.hpp"
#include "rules/levels.hpp"

#include <optional>

namespace warp {

/// What the player asks of a frame. `dx` and `dy` are -1, 0 or 1.
struct Helm {
    int dx = 0;
    int dy = 0;
    bool fire = false;
};

enum class Weapon : std::uint8_t { single, twin, spread, lance };

/// What the player carries from level to level.
struct Player {
    static constexpr int mostLives = 4;
    static constexpr int fullShield = 2;
    static constexpr int pointsForALife = 25'000;

    int score = 0;
    int lives = 3; ///< The ship in flight is one of them.
    Weapon weapon = Weapon::single;
    int shield = 0; ///< Hits that it will take.
    int giftsDropped = 0;

    /// One who continues from a later level is armed for it.
    static Player startingAt(int level);
};

struct Ship {
    static constexpr Point start{24, field.height / 2};
    /// Far less than its picture, so that a near miss is a miss.
    static constexpr Point reach{3, 3};
    static constexpr int speed = 4;

    Point at = start;
    Helm last;
    int reload = 0;
    int grace = 0;      ///< Frames for which nothing can harm it.
    int wreckedFor = 0; ///< Frames since it was destroyed, counting that one.
};

struct Bullet {
    static constexpr int speed = 10;

    Point at;
    int drift = 0; ///< Pixels down a frame.
    bool heavy = false;
};

enum class Gift : std::uint8_t { weapon, shield, nova };

struct PickUp {
    Gift gift{};
    Point at;
};

/// Only for show.
struct Effect {
    enum class Look : std::uint8_t { spark, blast, bonus };
    static constexpr int framesOf(Look look) {
        return look == Look::spark ? 2 : look == Look::blast ? 5 : 12;
    }

    Look look{};
    Point at;
    int age = 0;
};

/// What a frame should sound like. There is one voice, so a later one here wins.
enum class Cue : std::uint8_t {
    none,
    shot,
    hit,
    blast,
    bonus,
    pickUp,
    shieldHit,
    nova,
    extraLife,
    warning,
    shipLost,
    bossDown
};

class World {
public:
    enum class Phase : std::uint8_t { approach, warning, duel, victory, departure, cleared };

    World(const Level& level, const Player& player);

    void step(Helm helm);

    /// The ship has been destroyed and has burnt out.
    bool shipIsLost() const;
    /// Sends in the next ship, at the same point of the level and under an empty sky.
    void relaunch();
    /// Pays for the targets destroyed in a cleared level, and returns the sum.
    int payBonus();

    const Level& level() const { return *level_; }
    Phase phase() const { return phase_; }
    int frame() const { return frame_; }
    /// How many pixels of ground have gone by.
    int scroll() const { return frame_ * scrollStep; }
    /// The scroll at which the boss is announced.
    int distance() const { return (level_->length - 4) * blockSize; }
    const Ground& ground() const { return ground_; }
    /// The middle of a block, on the screen.
    Point centreOf(Cell cell) const;
    int targetsHit() const { return targetsHit_; }

    const Player& player() const { return player_; }
    const Ship& ship() const { return ship_; }
    const Sky& sky() const { return sky_; }
    const std::optional<Boss>& boss() const { return boss_; }
    const auto& bullets() const { return bullets_; }
    const auto& pickUps() const { return pickUps_; }
    const auto& effects() const { return effects_; }

    /// These two tell of the last step alone.
    Cue cue() const { return cue_; }
    const auto& newWrecks() const { return newWrecks_; }

private:
    // world.cpp: the course of a level
    void advance();
    void enter(Phase phase);
    void steer(Helm helm);
    void fire();
    void workTurrets();
    void award(int points);
    void sound(Cue cue) { cue_ = std::max(cue_, cue); }

    // combat.cpp: what happens when things meet
    void moveBullets();
    bool hitsEnemy(const Bullet& bullet);
    bool hitsBoss(const Bullet& bullet);
    bool hitsGround(const Bullet& bullet);
    void damage(Enemy& enemy, int amount);
    void movePickUps();
    void dropGift(Point at);
    void collect(Gift gift);
    bool shipIsStruck();
    void harmShip();
    Cell cellAt(Point point) const;

    const Level* level_;
    Ground ground_;
    Dice dice_;
    Player player_;
    Ship ship_;
    Sky sky_;
    std::optional<Boss> boss_;
    Pool<Bullet, 15> bullets_;
    Pool<PickUp, 3> pickUps_;
    Pool<Effect, 8> effects_;
    Pool<Cell, 15> newWrecks_;

    Phase phase_ = Phase::approach;
    int frame_ = 0;
    int phaseFrames_ = 0;
    int waves_ = 0;
    std::array<int, 8> killsInWave_{}; ///< Of the latest waves, by number modulo the size.
    int wavesWipedOut_ = 0;
    int targetsHit_ = 0;
    Cue cue_ = Cue::none;
};

} // namespace warp
