#pragma once

// What flies against the player: the kinds of enemy, their formations and their paths.

#include "common/pool.hpp"
#include "rules/motion.hpp"

namespace warp {

enum class Kind : std::uint8_t {
    dart,    ///< Straight and fast, in a V.
    manta,   ///< A chain that snakes.
    swooper, ///< A chain that comes in along one edge and turns back along the other.
    saucer,  ///< Stops, takes aim, and leaves.
    spinner, ///< Bounces between the edges.
    hornet,  ///< Lines up with the ship, then charges.
    mine,    ///< Drifts, and bursts unless it is shot in time.
    gunship  ///< Slow and armoured, with a fan of fire.
};
constexpr int kindCount = 8;

struct Traits {
    int armour;
    int points;
    Point reach;   ///< From its centre to the edge of what can be hit.
    int formation; ///< How many come at once.
};

inline constexpr std::array<Traits, kindCount> traitsByKind{{{1, 50, {6, 6}, 5},
                                                             {1, 50, {6, 7}, 5},
                                                             {1, 80, {6, 6}, 5},
                                                             {2, 150, {7, 7}, 2},
                                                             {2, 100, {6, 6}, 3},
                                                             {1, 120, {6, 6}, 3},
                                                             {2, 100, {6, 6}, 3},
                                                             {9, 500, {11, 9}, 1}}};

constexpr const Traits& traitsOf(Kind kind) {
    return traitsByKind[static_cast<int>(kind)];
}

struct Enemy {
    static constexpr int alone = -1;

    Kind kind{};
    Point place;   ///< Its centre, fine.
    int lane = 0;  ///< The row of pixels that its path is laid along.
    int sense = 1; ///< 1 or -1: mirrors its path.
    int age = 0;   ///< In frames. It waits off the screen while this is negative.
    int armour = 1;
    int wave = alone;

    Point at() const { return toPixels(place); }
};

/// An enemy's shot.
struct Plasma {
    Point place; ///< Fine, as is the velocity.
    Point velocity;

    Point at() const { return toPixels(place); }
};

/// Everything hostile in the air but the boss, and the means of adding to it.
struct Sky {
    Pool<Enemy, 16> enemies;
    Pool<Plasma, 20> plasma;
    Point prey;          ///< Where the ship is.
    int plasmaSpeed = 0; ///< Fine.

    /// `slant` turns a shot away from the ship.
    void fireAtPrey(Point from, int slant = 0);
    void fireAlong(Point from, int angle);
    void fireRing(Point from, int count, int firstAngle);

    void launch(Kind kind, Point at, int wave = Enemy::alone, int delay = 0, int sense = 1);
    void launchFormation(Kind kind, int wave, Dice& dice);
    /// Moves everything on by a frame, and drops what has left the field.
    void step();
};

} // namespace warp
