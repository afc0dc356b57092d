#include "pilot.hpp"

#include <limits>

namespace warp::test {
namespace {

constexpr int horizon = 12;
constexpr int homeColumn = 36;

int stamina(const World& world) {
    return world.player().lives * 10 + world.player().shield;
}

/// Where there is most to gain: by a pick-up, or in line with something to shoot.
Point goalIn(const World& world) {
    const Point ship = world.ship().at;
    for (const PickUp& pickUp : world.pickUps()) {
        if (pickUp.at.x > 20) {
            return {std::min(pickUp.at.x, 70), pickUp.at.y};
        }
    }
    if (world.boss()) {
        return {homeColumn, world.boss()->at().y};
    }
    Point nearest{1000, field.height / 2};
    const auto consider = [&](Point prey) {
        const auto distance = [&](Point to) { return to.x + magnitude(to.y - ship.y); };
        if (prey.x > ship.x + 20 && distance(prey) < distance(nearest)) {
            nearest = prey;
        }
    };
    for (const Enemy& enemy : world.sky().enemies) {
        consider(enemy.at());
    }
    const int first = world.scroll() / blockSize;
    for (int column = first; column <= first + 10; ++column) {
        for (int row = 0; row < groundRows; ++row) {
            if (isTarget(world.ground().at({column, row}))) {
                consider(world.centreOf({column, row}));
            }
        }
    }
    return {homeColumn, nearest.y};
}

/// How many rows the ship is from one with no tower close ahead.
int rowsFromOpenSky(const World& world) {
    const Point ship = world.ship().at;
    const int first = (world.scroll() + ship.x) / blockSize;
    int nearest = groundRows;
    for (int row = 0; row < groundRows; ++row) {
        bool open = true;
        for (int column = first; column <= first + 2; ++column) {
            open = open && world.ground().at({column, row}) != Block::tower;
        }
        nearest = open ? std::min(nearest, magnitude(row - ship.y / blockSize)) : nearest;
    }
    return nearest;
}

/// The worth of one frame of `opening`, then `helm` up to `frames`, then only firing.
int worthOf(World world, Helm opening, Helm helm, int frames, Point goal) {
    int worth = -world.player().score;
    for (int frame = 0; frame < horizon; ++frame) {
        const int before = stamina(world);
        const int armour = world.boss() ? world.boss()->armour() : 0;
        world.step(frame == 0 ? opening : frame < frames ? helm : Helm{.fire = true});
        if (stamina(world) < before) {
            return -100'000 * (horizon - frame);
        }
        worth += world.phase() == World::Phase::duel
                     ? 40 * std::max(armour - world.boss()->armour(), 0)
                     : 0;
        worth += world.cue() == Cue::pickUp || world.cue() == Cue::nova ? 1000 : 0;
    }
    const Point miss = world.ship().at - goal;
    return worth + world.player().score - 4 * magnitude(miss.x) - 5 * magnitude(miss.y) -
           400 * rowsFromOpenSky(world);
}

/// What the game sees if the button for `last` is still taken to be down.
int lingering(int last, int next) {
    return next == last ? next : last + next;
}

} // namespace

Helm chooseHelm(const World& world, bool sluggish) {
    const Point goal = goalIn(world);
    const Helm last = world.ship().last;
    Helm best;
    int bestWorth = std::numeric_limits<int>::min();
    for (const int dy : {0, -1, 1}) {
        for (const int dx : {0, -1, 1}) {
            const Helm helm{dx, dy, true};
            const Helm late{lingering(last.dx, dx), lingering(last.dy, dy), true};
            // A steady hand: a change of course has to be worth something.
            const int steadiness = dx == last.dx && dy == last.dy ? 30 : 0;
            for (const int frames : {horizon, 5, 2}) {
                int worth = worthOf(world, helm, helm, frames, goal) + steadiness;
                if (sluggish && worth > bestWorth && (late.dx != dx || late.dy != dy)) {
                    worth = std::min(worth, worthOf(world, late, helm, frames, goal));
                }
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best = helm;
                }
                if (dx == 0 && dy == 0) {
                    break;
                }
            }
        }
    }
    return best;
}

} // namespace warp::test
