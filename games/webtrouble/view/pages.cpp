#include "view/pages.hpp"

#include "common/lettering.hpp"
#include "common/shell.hpp"
#include "rules/round.hpp"
#include "view/backdrop.hpp"
#include "webtrouble_art.hpp"

#include <kvm/graphics.hpp>
#include <kvm/system.hpp>

namespace webtrouble {
namespace {

using arcade::drawBold;
using arcade::drawText;
using arcade::pageArea;
using kvm::Array;
using kvm::Bitmap;
using kvm::Graphics;

constexpr int pictureLeft = pageArea.x + 3;
constexpr int textLeft = pageArea.x + 25;
constexpr arcade::Style centredText{.align = arcade::Align::centre};

/// As they stand in their picture, from the top. The four designs follow the spider.
enum class Portrait { spider, firstMonster, snare = firstMonster + designCount, fly };

/// Draws some rows of a picture that is one word wide, by giving them a header of their own.
void drawRows(const Array<short>& column, int first, int count, int y) {
    const Array<short> words(headerWords + count);
    kvm::System::arraycopy(column, 0, words, 0, headerWords);
    kvm::System::arraycopy(column, headerWords + first, words, headerWords, count);
    words[1] = count; // the height
    Graphics::drawBitmap(pictureLeft, y, Bitmap(words));
}

void drawPortrait(Portrait portrait, int y) {
    constexpr int size = 16;
    drawRows(art::portraits, static_cast<int>(portrait) * size, size, y);
}

void drawEntry(std::string_view heading, std::string_view text, int y) {
    drawText(text, textLeft, y + 8);
    drawBold(heading, textLeft, y);
}

std::string_view drawAim() {
    constexpr int ladybird = 12 * textureRows;
    drawPortrait(Portrait::spider, 24);
    drawEntry(
        "Clear every dot",
        "Steer with the arrows, the\nrocker and inner buttons, or\nthe pen. Press early: you\n"
        "turn at the next corner.",
        23);
    drawRows(art::plainTextures, ladybird, textureRows, 86);
    drawRows(art::exposedTextures, ladybird, textureRows, 104);
    drawEntry("Surround cells",
              "Each shows its picture, for 50.\nClose two at once for 200\nmore and a snare.", 85);
    drawText("F1, the left button, pauses.", textLeft, 131);
    return "How to play";
}

std::string_view drawMonsters() {
    drawText("They see down any unbroken\nstreet, even behind them.", pageArea.centre().x, 20,
             centredText);
    for (int design = 0; design < designCount; ++design) {
        const int y = 48 + design * 24;
        const Temper& temper = temperOf(static_cast<Design>(design));
        drawPortrait(static_cast<Portrait>(static_cast<int>(Portrait::firstMonster) + design), y);
        drawEntry(temper.name, temper.habit, y);
    }
    return "Monsters";
}

std::string_view drawTricks() {
    drawPortrait(Portrait::snare, 24);
    drawEntry(
        "Snare: 100",
        "Space, fire or a tap on the\nspider lays one. A monster\nstuck in it is safe to pass.",
        23);
    drawPortrait(Portrait::fly, 72);
    drawEntry("Fly: 300", "It buys time, but soon leaves.", 72);
    drawPortrait(Portrait::spider, 101);
    drawEntry("Lives",
              "15,000 points earn one. Lose\none when a monster or the\nclock catches up with you.",
              100);
    return "Tricks";
}

/// The title picture leaves the cyclops's eye blank.
void drawPupil(int frame) {
    constexpr std::array<Point, 6> glances{{{3, -1}, {4, 1}, {0, 1}, {-4, 0}, {-3, 1}, {1, -1}}};
    constexpr Area travel{14, 120, 17, 11};
    const Point at = Point{18, 121} + glances[frame % glances.size()];
    arcade::fill(travel, arcade::Ink::white);
    Graphics::drawRectangle(at.x, at.y, 9, 9, Graphics::PLAIN, 4);
    arcade::fill({at.x + 2, at.y + 2, 2, 2}, arcade::Ink::white);
}

} // namespace

void drawTitlePicture() {
    Graphics::drawBitmap(0, 0, Bitmap(art::title));
    drawPupil(0);
}

void animateTitlePicture(int frame) {
    constexpr int framesPerGlance = 9;
    if (frame % framesPerGlance == 0) {
        drawPupil(frame / framesPerGlance);
    }
}

std::string_view drawHelpPage(int page) {
    constexpr std::array<std::string_view (*)(), helpPages> pages{drawAim, drawMonsters,
                                                                  drawTricks};
    return pages[page]();
}

std::string_view drawEndingPage() {
    Graphics::drawBitmap(pageArea.x, pageArea.y, Bitmap(art::ending));
    drawText(
        "The last thread is tied and the\nmonsters have slunk away.\nThe whole night is your web.",
        pageArea.centre().x, pageArea.y + 88, centredText);
    return "Master spinner";
}

} // namespace webtrouble
