#include "view/pages.hpp"

#include "common/lettering.hpp"
#include "common/shell.hpp"
#include "view/figures.hpp"
#include "view/looks.hpp"
#include "view/terrain.hpp"
#include "warp_art.hpp"

namespace warp {
namespace {

using arcade::Align;
using arcade::drawBold;
using arcade::drawText;
using arcade::fill;
using arcade::Ink;
using arcade::pageArea;
using kvm::Graphics;

constexpr int middle = field.width / 2;
constexpr int pictureX = pageArea.x + 12;
constexpr int captionX = pageArea.x + 27;

/// A name and a line about it, beside a picture.
void drawCaption(int y, std::string_view name, std::string_view text) {
    drawBold(name, captionX, y - 9);
    drawText(text, captionX, y - 1);
}

void drawControls() {
    drawCentred(art::common::ship[0], {pageArea.x + 32, pageArea.y + 12});
    drawCentred(art::common::flame[1], {pageArea.x + 19, pageArea.y + 12});
    for (int x = 50; x < 120; x += 24) {
        arcade::drawTile(art::common::bullet, x, pageArea.y + 10);
    }
    drawCentred(art::common::blast[1], {132, pageArea.y + 12});

    constexpr std::array<std::array<std::string_view, 2>, 4> lines{
        {{"Steer", "Arrows, or rocker and\nthe two inner buttons"},
         {"Fire", "Space, or the right\nbutton. Hold it down!"},
         {"Pause", "F1, the left button"},
         {"Pen", "Hold it on the screen\nto fly there, firing"}}};
    int y = pageArea.y + 30;
    for (const auto& [action, keys] : lines) {
        drawBold(action, pageArea.x + 38, y + 2, {.align = Align::right});
        drawText(keys, pageArea.x + 46, y);
        y += keys.find('\n') == std::string_view::npos ? 15 : 26;
    }
}

void drawBuildings() {
    struct Entry {
        Block block;
        std::string_view name;
        std::string_view text;
    };
    int y = pageArea.y + 12;
    for (const Entry& entry : {Entry{Block::tower, "Black and tall", "Deadly. Fly around it."},
                               Entry{Block::wall, "Wall", "Stops shots. Fly over it."},
                               Entry{Block::depot, "Depot", "Hit them all for a bonus."},
                               Entry{Block::turret, "Turret", "Shoot before it does."},
                               Entry{Block::cache, "Cache", "Shoot it for a pick-up."}}) {
        Graphics::drawBitmap(pictureX - 8, y - 8, pictureOf(entry.block, art::moonBlocks));
        drawCaption(y, entry.name, entry.text);
        y += 25;
    }
}

void drawGifts() {
    constexpr std::array<std::array<std::string_view, 2>, 3> captions{
        {{"Weapon", "Twin, spread, then lance."},
         {"Shield", "Takes two hits for you."},
         {"Nova", "Clears the whole sky."}}};
    for (int gift = 0; gift < 3; ++gift) {
        const int y = pageArea.y + 13 + gift * 26;
        drawCentred(lookOf(static_cast<Gift>(gift)), {pictureX, y});
        drawCaption(y, captions[gift][0], captions[gift][1]);
    }
    Graphics::drawLine(pageArea.x + 2, 101, pageArea.right() - 3, 101, Graphics::GRAY);
    drawText("Wipe out a whole wave for 500,\nand three waves for a pick-up.\n"
             "A new ship every 25,000.",
             middle, 106, {.align = Align::centre});
}

void drawEnemies() {
    constexpr std::array<std::string_view, kindCount> names{
        "Dart", "Manta", "Swooper", "Saucer", "Spinner", "Hornet", "Mine", "Gunship"};
    for (int number = 0; number < kindCount; ++number) {
        const auto kind = static_cast<Kind>(number);
        const Point at{pictureX + number / 4 * 76, pageArea.y + 16 + number % 4 * 30};
        drawCentred(lookOf(kind)[0], at);
        drawText(names[number], at.x + 16, at.y - 11);
        drawBold(std::to_string(traitsOf(kind).points), at.x + 16, at.y + 2);
    }
}

} // namespace

void drawTitlePicture() {
    Graphics::drawBitmap(0, 0, kvm::Bitmap(art::title));
}

void twinkle(int frame) {
    constexpr std::array<Point, 4> stars{{{12, 62}, {152, 90}, {36, 70}, {112, 62}}};
    constexpr std::array sizes{1, 2, 3, 2, 1, 0};
    const Point star = stars[frame / sizes.size() % stars.size()];
    const int size = sizes[frame % sizes.size()];
    fill(Area{star.x, star.y, 1, 1}.grown(3), Ink::black);
    fill({star.x - size, star.y, 2 * size + 1, 1}, Ink::white);
    fill({star.x, star.y - size, 1, 2 * size + 1}, Ink::white);
}

std::string_view drawHelpPage(int page) {
    constexpr std::array<void (*)(), helpPages> painters{drawControls, drawBuildings, drawGifts,
                                                         drawEnemies};
    constexpr std::array<std::string_view, helpPages> headings{"Controls", "On the ground",
                                                               "Pick-ups", "In the air"};
    painters[page]();
    return headings[page];
}

std::string_view drawEndingPage(int score) {
    Graphics::drawBitmap(pageArea.x, pageArea.y, kvm::Bitmap(art::ending));
    drawText("The Overmind is dust, and the\nwarp lanes are open. Go home.", middle,
             pageArea.y + 80, {.align = Align::centre});
    drawBold(std::to_string(score), middle, pageArea.y + 107, {Ink::black, Align::centre, 2});
    return "Victory!";
}

void drawBriefing(const Level& level) {
    constexpr arcade::Style centred{Ink::white, Align::centre};
    drawBold("Level " + std::to_string(level.number), middle, 18, centred);
    drawBold(level.name, middle, 31, {Ink::white, Align::centre, 2});

    constexpr Area portrait{34, 58, 92, 78};
    arcade::drawPanel(portrait);
    const Point centre = portrait.centre() + Point{level.boss.limb.x / -3, 0};
    const LevelLook& look = lookOf(level);
    drawCentred(look.limbs[0], centre + Point{level.boss.limb.x, -level.boss.limb.y});
    drawCentred(look.limbs[1], centre + level.boss.limb);
    drawCentred(look.body, centre);
    drawText("Guarded by the " + std::string(level.bossName), middle, 144, centred);
}

} // namespace warp
