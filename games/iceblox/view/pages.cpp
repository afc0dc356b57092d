#include "view/pages.hpp"

#include "common/lettering.hpp"
#include "common/shell.hpp"
#include "common/sprites.hpp"
#include "iceblox_art.hpp"
#include "view/layout.hpp"
#include "view/looks.hpp"

#include <algorithm>

namespace iceblox {
namespace {

using arcade::Align;
using arcade::drawBold;
using arcade::drawText;
using arcade::Ink;
using arcade::pageArea;
using kvm::Bitmap;
using kvm::Graphics;

constexpr int middle = arcade::screenSize / 2;
constexpr int margin = pageArea.x + 4;

/// These take the corner of a cell, as the field has them.
void put(const kvm::Sprite& figure, int x, int y) {
    arcade::drawSprite(figure, x, y - headroom);
}

void put(Block block, int x, int y) {
    arcade::drawTile(lookOf(block), x, y);
}

const kvm::Sprite& pusher() {
    return penguinLook(Heading::right, Action::pushing, 1);
}

void drawIceLessons() {
    int y = pageArea.y + 4;
    put(pusher(), margin, y);
    for (int streak = 0; streak < 3; ++streak) {
        Graphics::drawLine(margin + 20 + streak % 2 * 8, y + 2 + streak * 4, margin + 62,
                           y + 2 + streak * 4, Graphics::GRAY);
    }
    put({Material::ice}, margin + 66, y);
    put(filmOf(Event::Kind::flameOut)[1], margin + 80, y);
    put(flameLook(Heading::left, false, 0), margin + 120, y);
    drawText("Walk into ice to send it sliding.\nIt puts out every flame in its way.", margin,
             y + 15);

    y += 45;
    put(pusher(), margin, y);
    put({Material::ice, 5}, margin + cellSize, y);
    put({Material::rock}, margin + 2 * cellSize, y);
    for (int stage = 0; stage < 4; ++stage) {
        put({Material::frozenCoin, static_cast<std::uint8_t>(2 * stage)}, margin + 60 + stage * 17,
            y);
    }
    put(filmOf(Event::Kind::coinFreed)[0], margin + 128, y);
    drawText("Ice that cannot slide cracks.\nKeep pushing, and it breaks.", margin, y + 15);

    drawBold("Free all five coins!", middle, y + 47, {.align = Align::centre});
    drawText("And never touch a flame.", middle, y + 58, {.align = Align::centre});
}

void drawControls() {
    int y = pageArea.y + 5;
    const auto row = [&y](const kvm::Sprite& look, std::string_view action, std::string_view how) {
        put(look, margin, y + 3);
        drawBold(action, margin + 20, y);
        drawText(how, margin + 20, y + 8);
        y += 27;
    };
    row(penguinLook(Heading::right, Action::walking, 0), "Walk",
        "Arrows, or the rocker and\nthe two inner buttons");
    y += arcade::lineHeight;
    row(pusher(), "Push on the spot", "Space, or the right button");
    row(penguinLook(Heading::up, Action::standing, 0), "Pen", "He walks towards it");
    row(penguinLook(Heading::down, Action::standing, 0), "Pause", "F1, or the left button");
}

void drawPoints() {
    int y = pageArea.y + 5;
    const auto row = [&y](std::string_view deed, int worth) {
        drawText(deed, margin + 20, y);
        drawBold(std::to_string(worth), pageArea.right() - 4, y + 2, {.align = Align::right});
        y += 18;
    };
    put({Material::ice}, margin, y);
    row("Ice broken", points::ice);
    put(flameLook(Heading::right, false, 0), margin, y);
    row("Flame put out", points::flame);
    put({Material::frozenCoin}, margin, y);
    row("Coin freed", points::coin);
    put(art::sprites::cheer[0], margin, y);
    row("Level cleared", points::level);

    Graphics::drawLine(margin, y + 1, pageArea.right() - 5, y + 1, Graphics::GRAY);
    put(flameLook(Heading::right, true, 0), margin, y + 17);
    drawText("Flames turn on you when\nyou are in line. From level 4\nthey are nearly your speed.",
             margin + 20, y + 7);
}

/// The stops on the way to the next cup: those passed are white, and the present one is larger.
void drawRoute(int levelNumber) {
    constexpr int pitch = 18;
    constexpr Point first{middle - levelsToACup * pitch / 2, 150};
    const int present = (levelNumber - 1) % levelsToACup;
    Graphics::drawLine(first.x, first.y, first.x + levelsToACup * pitch, first.y, Graphics::ERASE);
    const auto disc = [&](int stop, int radius, int mode) {
        const Area area = Area{first.x + stop * pitch, first.y, 1, 1}.grown(radius);
        Graphics::drawRectangle(area.x, area.y, area.width, area.height, mode, radius);
    };
    for (int stop = 0; stop < levelsToACup; ++stop) {
        disc(stop, stop == present ? 5 : 3, Graphics::ERASE);
        if (stop >= present) {
            disc(stop, 2, Graphics::PLAIN);
        }
    }
    arcade::drawSprite(art::sprites::cup, first.x + levelsToACup * pitch - 6, first.y - 6);
}

/// In a row across the middle of the screen, as many as it has room for.
void drawCups(int count, int y) {
    const kvm::Sprite& cup = art::sprites::cup;
    const int shown = std::min(count, 8);
    for (int index = 0; index < shown; ++index) {
        arcade::drawSprite(cup, middle + (2 * index - shown) * (cup.width + 1) / 2, y);
    }
}

} // namespace

void drawTitlePicture() {
    Graphics::drawBitmap(0, 0, Bitmap(art::title));
}

void flickerTitle(int frame) {
    constexpr Point corner{104, 66};
    const std::array fires{&art::titleFireA, &art::titleFireB, &art::titleFireC};
    if (frame % 2 == 0) {
        Graphics::drawBitmap(corner.x, corner.y, Bitmap(*fires[frame / 2 % fires.size()]));
    }
}

std::string_view drawHelpPage(int page) {
    switch (page) {
    case 0:
        drawIceLessons();
        return "Ice";
    case 1:
        drawControls();
        return "Controls";
    default:
        drawPoints();
        return "Points";
    }
}

void drawCupsWon(int levelNumber) {
    constexpr Area shelf{18, 30, 124, 18};
    arcade::drawPanel(shelf);
    drawCups(levelNumber / levelsToACup, shelf.y + 3);
}

void showChase(arcade::Console& console, int levelNumber) {
    constexpr int frames = 26;
    constexpr int stageTop = 62;
    constexpr Area track{0, stageTop + 36, arcade::screenSize, cellSize + headroom};
    constexpr arcade::Style centred{Ink::white, Align::centre};
    const Level& level = levelNumbered(levelNumber);

    drawBold("Level " + std::to_string(levelNumber), middle, 20, {Ink::white, Align::centre, 2});
    drawBold(level.name, middle, 40, centred);
    Graphics::drawBitmap(0, stageTop, Bitmap(art::stage));
    drawText(std::to_string(level.flames) + (level.fast() ? " fast flames" : " slow flames"),
             middle, 130, centred);
    drawRoute(levelNumber);
    drawCups((levelNumber - 1) / levelsToACup, 3);

    for (int frame = 0; frame < frames; ++frame) {
        const int x = 46 + frame * 4;
        arcade::fill(track, Ink::white);
        arcade::drawSprite(penguinLook(Heading::right, Action::walking, frame), x, track.y);
        for (int flame = 0; flame < level.flames; ++flame) {
            arcade::drawSprite(flameLook(Heading::right, level.fast(), frame + flame),
                               x - (level.fast() ? 20 : 30) - flame * 16, track.y);
        }
        const arcade::Input& input = console.tick();
        if (input.pressed.has(arcade::Key::fire) || input.tap) {
            return;
        }
        if (frame == 0) {
            console.idle();
        }
    }
}

} // namespace iceblox
