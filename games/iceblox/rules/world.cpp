#include "rules/world.hpp"

#include <algorithm>

namespace iceblox {
namespace {

// A flame must be well into the penguin's square to burn him, while ice need only graze a flame.
constexpr int burningReach = unitsPerCell * 2 / 3;
constexpr int ticksBetweenFlames = 10;

} // namespace

World::World(int level, int seed) : dice_(seed), level_(level) {
    setUpLevel();
}

World::World(int level, const Field& field, Cell penguin, const Flames& flames)
    : dice_(1), field_(field), penguin_{Position::of(penguin)}, flames_(flames), level_(level),
      coinsLeft_(field.count(Material::frozenCoin)) {}

void World::startNextLevel() {
    ++level_;
    setUpLevel();
}

void World::setUpLevel() {
    field_ = Field::scatter(levelNumbered(level_), dice_);
    coinsLeft_ = coinsPerLevel;
    sliders_.clear();
    startLife(startCell);
}

void World::startLife(Cell cell) {
    penguin_ = {Position::of(cell)};
    flames_.clear();
    for (int i = 1; i <= levelNumbered(level_).flames; ++i) {
        flames_.add(Flame(i * ticksBetweenFlames));
    }
    enter(Phase::playing);
}

void World::enter(Phase phase) {
    phase_ = phase;
    ticksInPhase_ = 0;
}

void World::tick(std::optional<Heading> wish) {
    events_.clear();
    ++ticksInPhase_;
    if (phase_ == Phase::playing) {
        play(wish);
        return;
    }
    moveSliders();
    if (phase_ == Phase::cheering && ticksInPhase_ == cheeringTicks) {
        enter(Phase::levelDone);
    } else if (phase_ == Phase::scorched && ticksInPhase_ == scorchedTicks) {
        if (lives_ == 0) {
            enter(Phase::gameOver);
        } else {
            startLife(penguin_.at.nearestCell());
        }
    }
}

void World::play(std::optional<Heading> wish) {
    movePenguin(wish);
    const Cell prey = penguin_.at.nearestCell();
    const int speed = unitsPerCell / levelNumbered(level_).flameTicksPerCell;
    for (Flame& flame : flames_) {
        flame.tick(field_, prey, speed, dice_);
    }
    moveSliders();

    const auto burnsPenguin = [this](const Flame& flame) {
        return flame.burning() && flame.at().within(burningReach, penguin_.at);
    };
    if (coinsLeft_ == 0) {
        score_ += points::level;
        flames_.clear();
        enter(Phase::cheering);
    } else if (std::any_of(flames_.begin(), flames_.end(), burnsPenguin)) {
        --lives_;
        flames_.clear();
        enter(Phase::scorched);
    }
}

void World::movePenguin(std::optional<Heading> wish) {
    if (!penguin_.at.onCell()) {
        if (wish == opposite(penguin_.heading)) {
            penguin_.heading = *wish;
        }
    } else if (!wish) {
        penguin_.action = Action::standing;
    } else {
        penguin_.heading = *wish;
        const Cell ahead = penguin_.at.nearestCell().next(*wish);
        penguin_.action = field_.isFree(ahead) ? Action::walking : Action::pushing;
        if (field_.at(ahead).frozen()) {
            push(ahead);
        }
    }
    if (penguin_.action == Action::walking) {
        penguin_.at.advance(penguin_.heading, unitsPerCell / penguinTicksPerCell);
    }
}

void World::push(Cell cell) {
    const Block block = field_.at(cell);
    if (block.cracks > 0 || !field_.isFree(cell.next(penguin_.heading))) {
        crack(cell);
    } else if (sliders_.size() < maxSliders) {
        field_.set(cell, {});
        sliders_.add({Position::of(cell), penguin_.heading, block.material});
        events_.add({Event::Kind::pushed, Position::of(cell)});
    }
}

void World::crack(Cell cell) {
    Block block = field_.at(cell);
    if (++block.cracks < cracksToBreak) {
        field_.set(cell, block);
        events_.add({Event::Kind::cracked, Position::of(cell)});
        return;
    }
    field_.set(cell, {});
    const bool coin = block.material == Material::frozenCoin;
    score_ += coin ? points::coin : points::ice;
    coinsLeft_ -= coin ? 1 : 0;
    events_.add({coin ? Event::Kind::coinFreed : Event::Kind::iceBroken, Position::of(cell)});
}

void World::moveSliders() {
    sliders_.keepIf([this](Slider& slider) { return slide(slider); });
}

/// False once it has stopped. Ice outruns the penguin, so he can never put himself or a second
/// block in its way.
bool World::slide(Slider& slider) {
    slider.at.advance(slider.heading, unitsPerCell / iceTicksPerCell);
    for (Flame& flame : flames_) {
        if (flame.burning() && flame.at().within(unitsPerCell, slider.at)) {
            putOut(flame);
        }
    }
    const Cell cell = slider.at.nearestCell();
    if (!slider.at.onCell() || field_.isFree(cell.next(slider.heading))) {
        return true;
    }
    field_.set(cell, {slider.material});
    events_.add({Event::Kind::stopped, slider.at});
    return false;
}

void World::putOut(Flame& flame) {
    score_ += points::flame;
    events_.add({Event::Kind::flameOut, flame.at()});
    flame = Flame(ticksToRekindle);
}

} // namespace iceblox
