#include "view/figures.hpp"

#include "common/sprites.hpp"
#include "ladder_art.hpp"

#include <algorithm>

namespace ladder {
namespace {

namespace cast = art::cast;
using Step = Pose::Step;

constexpr int legLength = 6;

// The cells of the people's strips that follow the first pair.
constexpr int readingCell = 2;
constexpr int angryCell = 3;

/// Which of a pair of cells.
constexpr int side(int facing) {
    return facing > 0 ? 0 : 1;
}

/// The step goes by distance, so feet keep time with any speed.
constexpr Step stepAt(int x, int stride) {
    return (x + floorWidth) / stride % 2 == 0 ? Step::stride : Step::passing;
}

const kvm::Sprite* bodiesOf(Role role, int variety) {
    switch (role) {
    case Role::colleague:
        return variety % 2 == 0 ? cast::gossip.data() : cast::bore.data();
    case Role::manager:
        return cast::manager.data();
    case Role::guard:
        return cast::guard.data();
    default:
        return cast::courier.data();
    }
}

const kvm::Sprite& lookOf(Prize::Kind kind, int beat) {
    switch (kind) {
    case Prize::Kind::coin:
        return cast::coin[beat % 8 == 0 ? 1 : 0];
    case Prize::Kind::briefcase:
        return cast::briefcase;
    case Prize::Kind::coffee:
        return cast::coffee;
    default:
        return cast::memos;
    }
}

void drawTileOn(const kvm::Tile& tile, Point base) {
    arcade::drawTile(tile, base.x - tile.width / 2, base.y - tile.height);
}

int legsOf(const Pose& pose) {
    return 2 * static_cast<int>(pose.step) + side(pose.facing);
}

Point waistOf(const Pose& pose, Point feet) {
    return feet - Point{0, legLength + (pose.step == Step::passing ? 1 : 0)};
}

/// The hero blinks while nobody can catch him.
bool isBlinkedOut(const Climb& climb) {
    return climb.hasHeadStart() && !climb.isCaught() && climb.hero().stance() != Stance::ducking &&
           climb.frame() % 3 == 0;
}

/// What a person says or carries.
void drawProps(const Person& person, Point feet) {
    const int facing = person.facing();
    if (person.mood() == Mood::startled) {
        drawOn(cast::alarm, feet + Point{facing * 9, -overhead + 4});
    } else if (person.mood() == Mood::searching) {
        drawOn(cast::puzzled, feet + Point{facing * 10, -overhead + 4});
    } else if (person.mood() == Mood::chatting) {
        drawOn(cast::blah, feet + Point{person.timer() / 4 % 2 * 4 - 2, -overhead});
    } else if (person.role() == Role::courier) {
        drawOn(cast::trolley[side(facing)], feet + Point{facing * 15, 0});
    } else if (person.role() == Role::guard && person.mood() != Mood::reading) {
        drawOn(cast::beam[side(facing)], feet + Point{facing * 15, 0});
    }
}

} // namespace

void drawOn(const kvm::Sprite& sprite, Point base) {
    arcade::drawSprite(sprite, base.x - sprite.width / 2, base.y - sprite.height);
}

void drawFigure(const Pose& pose, Point feet) {
    drawOn(cast::trousers[legsOf(pose)], feet);
    drawOn(*pose.body, waistOf(pose, feet));
}

/// The legs are opaque, and so take one copy.
void drawHeroFigure(const Pose& pose, Point feet) {
    drawTileOn(cast::heroLegs[legsOf(pose)], feet);
    drawOn(*pose.body, waistOf(pose, feet));
}

void drawHeroPeeking(int facing, Point feet) {
    drawTileOn(cast::heroPeeking[side(facing)], feet - Point{0, coverHeight});
}

void drawPerson(const Person& person, int ground, int variety, int frame) {
    const Mood mood = person.mood();
    if (person.role() == Role::courier && mood == Mood::resting) {
        if (person.isRinging() && frame % 4 != 0) {
            const int x = std::clamp(person.x(), leftEnd, rightEnd);
            drawOn(cast::warning[side(-person.facing())], {x, ground - 8});
        }
        return;
    }
    const bool angry = mood == Mood::startled || mood == Mood::charging;
    const int cell =
        mood == Mood::reading ? readingCell : (angry ? angryCell : 0) + side(person.facing());
    Pose pose{&bodiesOf(person.role(), variety)[cell], person.facing()};
    Point feet{person.x(), ground};

    if (mood == Mood::walking || mood == Mood::charging) {
        pose.step = stepAt(feet.x, angry || person.role() == Role::courier ? 6 : 4);
    } else if (mood == Mood::startled) {
        feet.y -= person.timer() > 3 ? 2 : 0;
    } else if (mood == Mood::reading && person.timer() < 15) {
        // A reader fidgets as he gets to the end.
        feet.x += frame % 2;
    }
    drawFigure(pose, feet);
    drawProps(person, feet);
}

void drawHero(const Climb& climb, int ground) {
    const Hero& hero = climb.hero();
    const Point feet{hero.x(), ground - hero.rise()};
    const auto turned = [&](int cell) { return &cast::hero[cell + side(hero.facing())]; };

    if (climb.isCaught()) {
        drawHeroFigure({&cast::hero[heroCell::caught], 1, Step::stride},
                       feet - Point{0, climb.frame() / 2 % 2 * 3});
    } else if (hero.stance() == Stance::ducking) {
        drawHeroPeeking(hero.facing(), feet);
    } else if (!isBlinkedOut(climb)) {
        const Step step = hero.stance() == Stance::standing ? Step::still : stepAt(feet.x, 6);
        const int cell = climb.isThrowing()     ? heroCell::throwing
                         : step == Step::stride ? heroCell::striding
                                                : heroCell::upright;
        drawHeroFigure({turned(cell), hero.facing(), step}, feet);
        if (hero.hasHadCoffee()) {
            const int beat = climb.frame() % 3;
            drawOn(cast::spark, feet - Point{hero.facing() * (10 + 2 * beat), 2 + 5 * beat});
        }
    }
}

void drawPointer(const Climb& climb, int ground) {
    const Hero& hero = climb.hero();
    const bool ducking = hero.stance() == Stance::ducking;
    const int height = ducking ? coverHeight + cast::heroPeeking[0].height : overhead + 1;
    if (!isBlinkedOut(climb)) {
        drawTileOn(cast::pointer, {hero.x(), ground - hero.rise() - height});
    }
}

void drawMemo(const Memo& memo, int ground) {
    drawOn(cast::plane[side(memo.direction)], {memo.x, ground - 11});
}

void drawPrize(const Prize& prize, int ground, int frame) {
    // Each bobs in its own time.
    const int beat = frame / 2 + prize.x;
    const kvm::Sprite& look = lookOf(prize.kind, beat);
    drawOn(look, {prize.x, ground - prizeHeight + look.height / 2 - beat / 2 % 2});
}

} // namespace ladder
