#include "rules/round.hpp"

#include <algorithm>

namespace webtrouble {
namespace {

constexpr int clockSpeed = 3; ///< In eighths a frame: the time lasts about three minutes.
constexpr int hurryPeriod = 6;
constexpr int flyFrames = 130;
constexpr int signFrames = 14;
/// Figures are 14 pixels wide, so a brush is not yet a catch.
constexpr int catchingDistance = 8;
/// Far enough that a snare at the spider's feet always stops a monster in time.
constexpr int snaringDistance = catchingDistance + stepHeight / 2;

/// Each monster in the game takes the next of the designs.
Design designFor(int level, int monster) {
    const int before = level - 1 + std::max(level - Round::firstLevelWithTwo, 0);
    return static_cast<Design>((before + monster) % designCount);
}

void age(Fleeting& thing) {
    thing.framesLeft = std::max(thing.framesLeft - 1, 0);
}

} // namespace

bool Tally::add(int earned) {
    const int livesEarned = score / points::perExtraLife;
    score += earned;
    const bool extraLife = score / points::perExtraLife > livesEarned && lives < mostLives;
    lives += extraLife ? 1 : 0;
    return extraLife;
}

Round::Round(int level, Tally tally, unsigned seed)
    : level_(level), tally_(tally), dice_(seed), maze_(levelNumbered(level)),
      dotsPerFly_(maze_.dotsLeft() / 3 + 1) {
    restart();
}

void Round::restart() {
    spider_ = {};
    monsters_ = {
        Monster(designFor(level_, 0), level_, {lastPosition.x, firstPosition.y}, Direction::left),
        Monster(designFor(level_, 1), level_, {firstPosition.x, lastPosition.y}, Direction::up)};
    tally_.snares = std::max(tally_.snares, Tally::fewestSnares);
    snares_ = {};
    fly_ = {};
    time_ = time_ == 0 ? fullTime : time_;
    enter(Stage::ready);
}

void Round::step(Command command) {
    events_ = {};
    ++frame_;
    ++stageFrames_;
    age(bonusSign_);
    if (stage_ == Stage::ready &&
        (stageFrames_ > readyFrames || command.pressed != Direction::none)) {
        enter(Stage::playing);
    }
    if (stage_ == Stage::playing) {
        play(command);
    }
}

void Round::play(Command command) {
    if (command.pressed != Direction::none) {
        spider_.steer(command.pressed);
    } else if (!spider_.isTurnPending()) {
        spider_.steer(command.held);
    }
    if (command.snare) {
        laySnare();
    }
    // The dot that it starts on comes first.
    if (!maze_.hasDot(spider_.position())) {
        spider_.move(maze_);
    }

    age(fly_);
    if (fly_.framesLeft > 0 && fly_.position == spider_.position()) {
        fly_.framesLeft = 0;
        time_ = std::min(time_ + flyTime, fullTime);
        events_.flyEaten = true;
        awardBonus(points::fly, fly_.position);
    }
    if (maze_.hasDot(spider_.position())) {
        takeDot();
    }
    for (std::size_t index = 0; index < monsterCount() && stage_ == Stage::playing; ++index) {
        moveMonster(monsters_[index]);
    }
    if (stage_ == Stage::playing) {
        runClock();
    }
}

void Round::laySnare() {
    const std::optional<Position> here = spider_.position();
    const auto spare = std::find(snares_.begin(), snares_.end(), std::optional<Position>());
    if (tally_.snares > 0 && spare != snares_.end() &&
        std::count(snares_.begin(), snares_.end(), here) == 0) {
        *spare = here;
        --tally_.snares;
        events_.snareLaid = true;
    }
}

void Round::takeDot() {
    const Position here = spider_.position();
    events_.dot = here;
    events_.cells = maze_.takeDot(here);
    award(points::dot + events_.cells * points::cell);
    if (events_.cells > 0) {
        for (const Cell cell : allCells) {
            if (surroundedAt_[cell] == 0 && maze_.isSurrounded(cell)) {
                surroundedAt_[cell] = frame_;
            }
        }
    }
    if (events_.cells > 1) {
        awardBonus(points::twins, here);
        tally_.snares = std::min(tally_.snares + 1, Tally::mostSnares);
    }
    if (maze_.dotsLeft() == 0) {
        enter(Stage::cleared);
    } else if (maze_.dotsLeft() % dotsPerFly_ == 0) {
        releaseFly();
    }
}

/// It settles on a crossing that takes a detour to reach.
void Round::releaseFly() {
    Position place;
    do {
        const int column = static_cast<int>(dice_() % (columns + 1));
        const int row = static_cast<int>(dice_() % (rows + 1));
        place = cornerOf({column, row});
    } while (!maze_.isStreet(place) || distance(pixelOf(place), spider_.pixel()) < 2 * cellWidth);
    fly_ = {place, flyFrames};
    events_.flyCame = true;
}

void Round::moveMonster(Monster& monster) {
    const bool wasHunting = monster.isHunting();
    monster.move(maze_, spider_.position(), dice_);
    if (monster.stuckFor() > 0) {
        return;
    }
    for (std::optional<Position>& snare : snares_) {
        if (snare && distance(pixelOf(*snare), monster.pixel()) < snaringDistance) {
            snare.reset();
            monster.ensnare();
            events_.snared = true;
            awardBonus(points::snaring, monster.position());
            return;
        }
    }
    events_.spotted = events_.spotted || (monster.isHunting() && !wasHunting);
    if (distance(monster.pixel(), spider_.pixel()) < catchingDistance) {
        --tally_.lives;
        enter(Stage::caught);
    }
}

void Round::runClock() {
    if (clock_.take(clockSpeed) == 0) {
        return;
    }
    --time_;
    events_.hurry = time_ <= hurryTime && time_ % hurryPeriod == 0;
    if (time_ == 0) {
        --tally_.lives;
        enter(Stage::timeUp);
    }
}

void Round::cashTime(int most) {
    events_ = {};
    const int cashed = std::min(time_, most);
    time_ -= cashed;
    award(cashed * points::timeLeft);
}

void Round::award(int earned) {
    events_.extraLife = tally_.add(earned) || events_.extraLife;
}

void Round::awardBonus(int earned, Position position) {
    award(earned);
    bonus_ = earned;
    bonusSign_ = {position, signFrames};
}

void Round::enter(Stage stage) {
    stage_ = stage;
    stageFrames_ = 0;
}

} // namespace webtrouble
