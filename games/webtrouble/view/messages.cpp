#include "view/messages.hpp"

#include "common/lettering.hpp"
#include "common/sprites.hpp"
#include "view/scene.hpp"
#include "view/status_bar.hpp"
#include "webtrouble_art.hpp"

namespace webtrouble {
namespace {

using arcade::Align;
using arcade::drawBold;
using arcade::drawSprite;
using arcade::drawText;
using kvm::Bitmap;
using kvm::Graphics;

constexpr Area window{12, 36, 136, 84};
constexpr int middle = window.centre().x;
constexpr int bodyTop = window.y + 22;
constexpr arcade::Style centred{.align = Align::centre};

void drawWindow(std::string_view heading) {
    Graphics::drawBitmap(window.x, window.y, Bitmap(art::window));
    drawBold(heading, middle, window.y + 7, {arcade::Ink::white, Align::centre});
}

/// A row of spiders, one for each life.
void drawLives(int lives, int y) {
    constexpr int pitch = 20;
    for (int life = 0; life < lives; ++life) {
        const int x = middle - lives * pitch / 2 + life * pitch + 2;
        drawSprite(art::common::glow, x, y);
        drawSprite(art::common::spider[life], x, y);
        drawSprite(art::common::face.back(), x, y);
    }
}

} // namespace

void drawLevelCard(const Round& round) {
    constexpr int rowHeight = 24;
    Graphics::drawBitmap(0, 0, Bitmap(art::card));
    StatusBar().paint(round);
    drawBold("Level " + std::to_string(round.level()), middle, window.y - 20,
             {arcade::Ink::white, Align::centre, 2});
    drawWindow(levelNumbered(round.level()).name);
    int y = bodyTop + (round.monsters().size() == 1 ? 17 : 4);
    for (const Monster& monster : round.monsters()) {
        const Temper& temper = temperOf(monster.design());
        drawSprite(phasesOf(monster.design())[1], window.x + 18, y + 2);
        drawText(temper.habit, window.x + 39, y + 10);
        drawBold(temper.name, window.x + 39, y + 2);
        y += rowHeight;
    }
}

void drawLossWindow(const Round& round) {
    const int lives = round.tally().lives;
    drawWindow(round.stage() == Round::Stage::timeUp ? "Out of time!" : "Caught!");
    drawLives(lives, bodyTop + 6);
    drawBold(lives == 1 ? "Last life" : std::to_string(lives) + " lives left", middle, bodyTop + 28,
             centred);
    const int dots = round.maze().dotsLeft();
    drawText(dots == 1 ? "One dot to go" : std::to_string(dots) + " dots to go", middle,
             bodyTop + 39, centred);
}

void drawClearedWindow(const Round& round) {
    drawWindow("Web complete!");
    drawLives(round.tally().lives, bodyTop + 2);
    drawText("Time bonus", middle, bodyTop + 22, centred);
    drawBold(std::to_string(round.time() * points::timeLeft), middle, bodyTop + 36,
             {.align = Align::centre, .scale = 2});
}

} // namespace webtrouble
