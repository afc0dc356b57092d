#include "view/scene.hpp"

#include "common/sprites.hpp"
#include "ladder_art.hpp"
#include "view/figures.hpp"

#include <utility>

namespace ladder {
namespace {

namespace cast = art::cast;

/// Where a number's last digit goes, and how many it has.
struct Counter {
    Point last;
    int digits;
};

constexpr int statusRow = field.bottom() + 6;
/// Floor, lives, memos and score.
constexpr std::array<Counter, 4> statusCounters{
    {{{37, statusRow}, 3}, {{64, statusRow}, 1}, {{93, statusRow}, 1}, {{152, statusRow}, 6}}};
constexpr Point bonusCorner{floorWidth - cast::bonusPlate.width, 0};
/// The plate has the bonus's last 0 on it.
constexpr Counter bonusTens{bonusCorner + Point{40, 1}, 3};

void drawNumber(int number, Counter counter) {
    for (int place = 0; place < counter.digits; ++place, number /= 10) {
        const kvm::Tile& digit = cast::digit[number % 10];
        arcade::drawTile(digit, counter.last.x - place * digit.width, counter.last.y);
    }
}

/// In the first department, an arrow shows where up and down will work.
void drawHint(const Climb& climb, int ground) {
    const Hero& hero = climb.hero();
    if (climb.level() > 1 || !hero.isInTheOpen() || climb.isChatting() || climb.isCaught()) {
        return;
    }
    const bool up = hero.stairsUp(climb.bounds()) != nullptr;
    if (up || hero.cover()) {
        drawOn(cast::arrow[up ? 0 : 1], {hero.x() + (hero.x() < floorWidth / 2 ? 14 : -14),
                                         ground - 16 - climb.frame() / 3 % 2});
    }
}

} // namespace

void drawField(const Climb& climb, const View& view, bool cheering) {
    view.draw();

    // The screen has no second buffer, so whoever is drawn first flickers least. The hero comes
    // straight away when others are to pass in front of him, and otherwise after his own floor.
    const Hero& hero = climb.hero();
    const int herosGround = view.groundOf(hero.floor());
    const auto drawFloor = [&](int number) {
        const int ground = view.groundOf(number);
        for (const std::optional<Prize>& prize : climb.floor(number).prizes) {
            if (prize) {
                drawPrize(*prize, ground, climb.frame());
            }
        }
        int variety = number;
        for (const Person& person : climb.floor(number).people) {
            drawPerson(person, ground, variety++, climb.frame());
        }
    };
    if (!hero.isInTheOpen()) {
        drawHero(climb, herosGround);
    }
    drawFloor(hero.floor());
    if (cheering) {
        drawHeroFigure({&cast::hero[heroCell::cheering]}, {hero.x(), herosGround});
    } else if (hero.isInTheOpen()) {
        drawHero(climb, herosGround);
    }
    for (int number = view.lowestFloor(); number <= view.highestFloor(); ++number) {
        if (number != hero.floor()) {
            drawFloor(number);
        }
    }

    drawPointer(climb, herosGround);
    drawHint(climb, herosGround);
    if (const std::optional<Memo>& memo = climb.memo()) {
        drawMemo(*memo, view.groundOf(memo->floor));
    }
    if (climb.level() <= levelCount) {
        arcade::drawTile(cast::bonusPlate, bonusCorner.x, bonusCorner.y);
        drawNumber(climb.bonus() / 10, bonusTens);
    }
}

void StatusStrip::drawAll(const Climb& climb) {
    kvm::Graphics::drawBitmap(0, field.bottom(), kvm::Bitmap(art::status));
    shown_.fill(-1);
    update(climb);
}

void StatusStrip::update(const Climb& climb) {
    const std::array values{climb.hero().floor() + 1, climb.lives(), climb.memos(), climb.score()};
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (std::exchange(shown_[index], values[index]) != values[index]) {
            drawNumber(values[index], statusCounters[index]);
        }
    }
}

} // namespace ladder
