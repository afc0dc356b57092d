#include "view/status.hpp"

#include "common/lettering.hpp"
#include "common/sprites.hpp"
#include "warp_art.hpp"

namespace warp {
namespace {

using arcade::fill;
using arcade::Ink;
using kvm::Graphics;

constexpr Area strip{0, field.height, field.width, arcade::screenSize - field.height};
constexpr int iconSize = 15;
constexpr Area gauge{66, strip.y + 4, 44, 3};
constexpr int weaponPips = 4;
constexpr int scoreDigits = 6;
constexpr Point lastDigit{152, strip.y + 5};

void drawWeapon(int weapon) {
    constexpr int pitch = (gauge.width + 4) / weaponPips;
    for (int pip = 0; pip < weaponPips; ++pip) {
        Graphics::drawRectangle(gauge.x - 2 + pip * pitch + 1, strip.y + 11, pitch - 2, 3,
                                Graphics::ERASE, 0);
        if (pip > weapon) {
            fill({gauge.x - 2 + pip * pitch + 1, strip.y + 11, pitch - 2, 2}, Ink::black);
        }
    }
}

void drawScore(int score, int shown, bool all) {
    for (int place = 0; place < scoreDigits; ++place, score /= 10, shown /= 10) {
        if (all || score % 10 != shown % 10) {
            const kvm::Tile& digit = art::common::digits[score % 10];
            arcade::drawTile(digit, lastDigit.x - place * digit.width, lastDigit.y);
        }
    }
}

} // namespace

StatusStrip::StatusStrip() : lifeIcon_(art::life) {}

StatusStrip::Readings StatusStrip::read(const World& world) {
    int filled = 0;
    if (const std::optional<Boss>& boss = world.boss()) {
        filled = (boss->armour() * gauge.width + boss->fullArmour() - 1) / boss->fullArmour();
    } else if (world.phase() < World::Phase::duel) {
        filled = std::min(world.scroll() * gauge.width / world.distance(), gauge.width);
    }
    const Player& player = world.player();
    return {player.lives, filled, static_cast<int>(player.weapon), player.score};
}

void StatusStrip::drawAll(const World& world) {
    fill(strip, Ink::black);
    Graphics::drawBorder(gauge.x - 1, gauge.y - 1, gauge.width + 2, gauge.height + 2,
                         Graphics::ERASE, Graphics::borderType(1, 0, 1));
    shown_ = {};
    drawChanges(read(world), true);
}

void StatusStrip::update(const World& world) {
    if (const Readings now = read(world); now != shown_) {
        Graphics::resetDrawRegion();
        drawChanges(now, false);
        Graphics::setDrawRegion(field.x, field.y, field.width, field.height);
    }
}

void StatusStrip::drawChanges(const Readings& now, bool all) {
    for (int life = shown_.lives; life < now.lives; ++life) {
        Graphics::drawBitmap(1 + life * iconSize, strip.y + 1, lifeIcon_);
    }
    for (int life = now.lives; life < shown_.lives; ++life) {
        fill({1 + life * iconSize, strip.y + 1, iconSize, iconSize}, Ink::black);
    }
    if (const int growth = now.gauge - shown_.gauge; growth != 0) {
        fill(
            {gauge.x + std::min(now.gauge, shown_.gauge), gauge.y, magnitude(growth), gauge.height},
            growth > 0 ? Ink::white : Ink::black);
    }
    if (all || now.weapon != shown_.weapon) {
        drawWeapon(now.weapon);
    }
    drawScore(now.score, shown_.score, all);
    shown_ = now;
}

} // namespace warp
