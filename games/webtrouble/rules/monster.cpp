#include "rules/monster.hpp"

namespace webtrouble {
namespace {

// None is ever faster than the spider, though a charging wasp keeps up with it on late levels.
constexpr std::array<Temper, designCount> tempers{{
    // name, habit, stroll, hunt, straight, turn, dotted, tracks
    {"Wasp", "Charges on sight", 11, 17, 4, 1, 0, false},
    {"Cyclops", "Follows your trail", 11, 15, 2, 2, 0, true},
    {"Bat", "Flits round corners", 14, 15, 1, 4, 0, false},
    {"Snapper", "Guards the dots", 12, 15, 1, 1, 6, true},
}};

constexpr int levelsPerHaste = 8;

} // namespace

const Temper& temperOf(Design design) {
    return tempers[static_cast<int>(design)];
}

Monster::Monster(Design design, int level, Position start, Direction heading)
    : design_(design), haste_(level / levelsPerHaste), pixel_(pixelOf(start)), heading_(heading) {}

void Monster::move(const Maze& maze, Position prey, Dice& dice) {
    if (stuckFor_ > 0) {
        --stuckFor_;
        return;
    }
    const Temper& temper = temperOf(design_);
    const int speed = (isHunting() ? temper.huntSpeed : temper.strollSpeed) + haste_;
    for (int pixels = stride_.take(speed); pixels > 0; --pixels) {
        pixel_ = pixel_ + unit(heading_);
        if (isPosition(pixel_)) {
            chooseHeading(maze, prey, dice);
        }
    }
}

void Monster::ensnare() {
    stuckFor_ = snareFrames;
    quarry_.reset();
}

void Monster::chooseHeading(const Maze& maze, Position prey, Dice& dice) {
    if (const Direction seen = maze.sight(position(), prey); seen != Direction::none) {
        heading_ = seen;
        quarry_ = prey;
        return;
    }
    if (!temperOf(design_).tracks || quarry_ == position()) {
        quarry_.reset();
    }
    if (!isHunting() && isCrossing(pixel_)) {
        heading_ = wander(maze, dice);
    }
}

/// It never turns back, nor has to: streets run round cells, so none is a dead end.
Direction Monster::wander(const Maze& maze, Dice& dice) const {
    const Temper& temper = temperOf(design_);
    const Position here = position();
    Direction chosen = Direction::none;
    int total = 0;
    for (const Direction way : directions) {
        if (way == opposite(heading_) || !maze.leads(here, way)) {
            continue;
        }
        const int odds = (way == heading_ ? temper.straightOdds : temper.turnOdds) +
                         (maze.hasDot(here.next(way)) ? temper.dottedOdds : 0);
        total += odds;
        // Each way displaces the choice so far by its share of the odds so far.
        if (static_cast<int>(dice() % total) < odds) {
            chosen = way;
        }
    }
    return chosen;
}

} // namespace webtrouble
