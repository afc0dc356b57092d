#include "view/figures.hpp"

#include "common/lettering.hpp"
#include "view/looks.hpp"
#include "warp_art.hpp"

namespace warp {
namespace {

using kvm::Graphics;
namespace sheet = art::common;

void drawShip(const World& world) {
    const Ship& ship = world.ship();
    const bool steered = world.phase() < World::Phase::departure;
    const int bank = !steered || ship.last.dy == 0 ? 0 : ship.last.dy < 0 ? 1 : 2;
    drawCentred(sheet::ship[bank], ship.at);
    // The published AND image has no room for the halo that parts the ship from the ground.
    drawCentred(sheet::halo[bank], ship.at);
    const int flicker = world.frame() % 2;
    drawCentred(sheet::flame[flicker], ship.at - Point{13, 0});

    // The shield blinks while nothing can harm the ship.
    const int shield = ship.grace > 0 ? flicker * Player::fullShield : world.player().shield;
    if (shield > 0) {
        drawCentred(sheet::shield[std::max(Player::fullShield - shield, 0)], ship.at + Point{8, 0});
    }
    if (world.phase() >= World::Phase::departure && ship.at.x > Ship::start.x) {
        for (const int dy : {-6, -1, 4}) {
            const int length = ship.at.x - 14 - magnitude(dy);
            arcade::fill({0, ship.at.y + dy - 1, length, 3}, arcade::Ink::white);
            arcade::fill({0, ship.at.y + dy, length, 1}, arcade::Ink::black);
        }
    }
}

/// One copy a bullet, not two. XOR shows on plain ground and vanishes into a dither; all white does
/// the reverse. Taking turns, they show on any.
void drawBullet(const Bullet& bullet, int frame) {
    const bool white = frame % 2 != 0;
    const kvm::Tile& tile = bullet.heavy ? (white ? sheet::lanceWhite : sheet::lance)
                                         : (white ? sheet::bulletWhite : sheet::bullet);
    arcade::drawTile(tile, bullet.at.x - tile.width / 2, bullet.at.y - tile.height / 2,
                     white ? Graphics::AND : Graphics::XOR);
}

void drawBoss(const Boss& boss, const LevelLook& look, bool dying) {
    drawCentred(look.limbs[0], boss.limbAt(-1));
    drawCentred(look.limbs[1], boss.limbAt(1));
    drawCentred(look.body, boss.at());
    if (dying || boss.flinching()) {
        drawCentred(look.wince, boss.at());
    }
}

void drawEffect(const Effect& effect) {
    switch (effect.look) {
    case Effect::Look::spark:
        return drawCentred(sheet::spark[effect.age], effect.at);
    case Effect::Look::blast:
        return drawCentred(sheet::blast[effect.age], effect.at);
    case Effect::Look::bonus:
        return drawCentred(sheet::bonus, effect.at - Point{0, effect.age});
    }
}

} // namespace

void drawFigures(const World& world) {
    const int frame = world.frame();
    // The ship goes first: it is off the screen from the terrain's drawing until its own.
    if (world.ship().wreckedFor == 0) {
        drawShip(world);
    }
    if (world.boss()) {
        drawBoss(*world.boss(), lookOf(world.level()), world.phase() == World::Phase::victory);
    }
    for (const Enemy& enemy : world.sky().enemies) {
        if (enemy.age > 0 && enemy.armour > 0) {
            drawCentred(lookOf(enemy.kind)[enemy.age / 2 % 2], enemy.at());
        }
    }
    for (const Bullet& bullet : world.bullets()) {
        drawBullet(bullet, frame);
    }
    for (const Effect& effect : world.effects()) {
        drawEffect(effect);
    }
    for (const PickUp& pickUp : world.pickUps()) {
        drawCentred(lookOf(pickUp.gift), pickUp.at + Point{0, wave(frame * 6, 3)});
    }
    // What can kill is hidden by nothing.
    for (const Plasma& shot : world.sky().plasma) {
        drawCentred(sheet::plasma[frame / 2 % 2], shot.at());
    }
}

} // namespace warp
