#include "rules/enemies.hpp"

namespace warp {
namespace {

constexpr int entrance = field.width + 10;
constexpr int middleRow = field.height / 2;
/// Nothing fires from so near that the shot could not be dodged.
constexpr Point pointBlank{28, 28};

// Each path moves an enemy on by a frame.

void flyDart(Enemy& dart) {
    dart.place.x -= 4 * fine;
}

void flyManta(Enemy& manta) {
    manta.place.x -= 5 * fine / 2;
    manta.place.y = manta.lane * fine + manta.sense * wave(manta.age * 2, 22 * fine);
}

void flySwooper(Enemy& swooper) {
    constexpr int straight = 21;
    const int turn = std::clamp(swooper.age - straight, 0, halfTurn);
    swooper.place = swooper.place + polar(halfTurn - swooper.sense * turn, 4 * fine);
}

void flySaucer(Enemy& saucer, Sky& sky) {
    constexpr int arrives = 14;
    constexpr int leaves = 56;
    if (saucer.age < arrives) {
        saucer.place.x -= (arrives - saucer.age) * fine / 2;
    } else if (saucer.age > leaves) {
        saucer.place = saucer.place + Point{-2 * fine, saucer.sense * (saucer.age - leaves) * 6};
    } else {
        saucer.place.y += wave(saucer.age * 4, fine);
        if (saucer.age % 24 == 22) {
            sky.fireAtPrey(saucer.at());
        }
    }
}

void flySpinner(Enemy& spinner) {
    spinner.place = spinner.place + Point{-2 * fine, spinner.sense * 3 * fine};
    if ((spinner.at().y - middleRow) * spinner.sense > middleRow - 10) {
        spinner.sense = -spinner.sense;
    }
}

void flyHornet(Enemy& hornet, const Sky& sky) {
    constexpr int linedUp = 22;
    constexpr int charges = 28;
    if (hornet.age < linedUp) {
        hornet.place.x -= 3 * fine / 2;
        hornet.place.y += stepTowards(hornet.at().y, sky.prey.y, 3) * fine;
    } else {
        // It draws back first, as a warning.
        hornet.place.x += hornet.age < charges ? fine : -7 * fine;
    }
}

void flyMine(Enemy& mine, Sky& sky) {
    constexpr int fuse = 52;
    mine.place = mine.place + Point{-3 * fine / 2, wave(mine.age * 3, fine / 2)};
    if (mine.age >= fuse && !within(mine.at(), sky.prey, pointBlank)) {
        sky.fireRing(mine.at(), 6, 0);
        mine.armour = 0;
    }
}

void flyGunship(Enemy& gunship, Sky& sky) {
    gunship.place.x -= gunship.age < 16 ? 2 * fine : fine;
    gunship.place.y += wave(gunship.age, fine / 2) * gunship.sense;
    if (gunship.age % 30 == 18 && gunship.at().x > sky.prey.x) {
        for (const int slant : {-4, 0, 4}) {
            sky.fireAtPrey(gunship.at() - Point{10, 0}, slant);
        }
    }
}

void fly(Enemy& enemy, Sky& sky) {
    switch (enemy.kind) {
    case Kind::dart:
        return flyDart(enemy);
    case Kind::manta:
        return flyManta(enemy);
    case Kind::swooper:
        return flySwooper(enemy);
    case Kind::saucer:
        return flySaucer(enemy, sky);
    case Kind::spinner:
        return flySpinner(enemy);
    case Kind::hornet:
        return flyHornet(enemy, sky);
    case Kind::mine:
        return flyMine(enemy, sky);
    case Kind::gunship:
        return flyGunship(enemy, sky);
    }
}

} // namespace

void Sky::fireAtPrey(Point from, int slant) {
    if (!within(from, prey, pointBlank)) {
        plasma.add({toFine(from), turned(scaled(prey - from, plasmaSpeed), slant)});
    }
}

void Sky::fireAlong(Point from, int angle) {
    plasma.add({toFine(from), polar(angle, plasmaSpeed)});
}

void Sky::fireRing(Point from, int count, int firstAngle) {
    for (int shot = 0; shot < count; ++shot) {
        fireAlong(from, firstAngle + shot * fullTurn / count);
    }
}

void Sky::launch(Kind kind, Point at, int wave, int delay, int sense) {
    enemies.add({kind, toFine(at), at.y, sense, -delay, traitsOf(kind).armour, wave});
}

void Sky::launchFormation(Kind kind, int wave, Dice& dice) {
    const int lane = 34 + dice.below(field.height - 68);
    const int inwards = lane < middleRow ? 1 : -1;
    const int count = traitsOf(kind).formation;
    for (int member = 0; member < count; ++member) {
        const auto send = [&](int y, int delay, int sense) {
            launch(kind, {entrance, y}, wave, delay, sense);
        };
        const int rank = member - count / 2;
        const int side = member % 2 == 0 ? 1 : -1;
        switch (kind) {
        case Kind::dart:
            send(lane + rank * 11, magnitude(rank) * 5, 1);
            break;
        case Kind::swooper:
            send(middleRow - inwards * 41, member * 5, inwards);
            break;
        case Kind::saucer:
            send(middleRow + side * (18 + lane / 4), member * 10, side);
            break;
        case Kind::hornet:
        case Kind::mine:
            send(middleRow + rank * inwards * 42 + lane % 16 - 8, member * 12, side);
            break;
        default:
            send(lane, member * 7, inwards);
        }
    }
}

void Sky::step() {
    enemies.keepIf([this](Enemy& enemy) {
        if (++enemy.age > 0) {
            fly(enemy, *this);
        }
        return enemy.armour > 0 && field.grown(16).contains(enemy.at());
    });
    plasma.keepIf([](Plasma& shot) {
        shot.place = shot.place + shot.velocity;
        return field.grown(3).contains(shot.at());
    });
}

} // namespace warp
