#include "warp.hpp"

#include "common/pages.hpp"
#include "common/wipe.hpp"
#include "view/figures.hpp"
#include "view/looks.hpp"
#include "view/pages.hpp"
#include "view/sounds.hpp"
#include "warp_art.hpp"

#include <kvm/kvm.hpp>

namespace warp {
namespace {

using arcade::Outcome;
using arcade::Rank;
using arcade::Shell;
using kvm::Graphics;

constexpr int briefingMillis = 1000;
constexpr int debriefingMillis = 2600;

/// The pen steers too: the ship flies to it, firing.
Helm helmFor(const arcade::Input& input, const Ship& ship) {
    if (!input.pen) {
        return {input.dx(), input.dy(), input.held.has(arcade::Key::fire) || input.tap};
    }
    const Point way = *input.pen - ship.at;
    return {std::clamp(way.x / Ship::speed, -1, 1), std::clamp(way.y / Ship::speed, -1, 1), true};
}

/// Keeps figures that overhang the field off the status strip.
void clipToField() {
    Graphics::setDrawRegion(field.x, field.y, field.width, field.height);
}

} // namespace

Warp::Warp() : world_(levelNumbered(1), {}), warning_(art::warning) {}

void Warp::run() {
    arcade::loadSheet(art::common::sheet);
    Shell(*this, {.name = "Warp",
                  .creator = "Warp",
                  .credit = "After Karl Hörnell's game",
                  .levels = levelCount,
                  .helpPages = helpPages,
                  .scoreToBeat = 40'000,
                  .titleTune = titleTune(),
                  .endingTune = endingTune()})
        .run();
}

Outcome Warp::play(Shell& shell, int level) {
    for (Player player = Player::startingAt(level); level <= levelCount; ++level) {
        world_ = World(levelNumbered(level), player);
        shell.reachLevel(level);
        brief(shell);
        const Outcome outcome = fly(shell);
        Graphics::resetDrawRegion();
        if (outcome != Outcome::won) {
            return outcome;
        }
        shell.clearLevel();
        debrief(shell);
        player = world_.player();
    }
    return Outcome::won;
}

/// The slow work of setting a level up is done while the player reads.
void Warp::brief(Shell& shell) {
    const LevelLook& look = lookOf(world_.level());
    arcade::loadSheet(*look.sheet);
    drawBriefing(world_.level());
    shell.play(launchTune(), Rank::tune);
    terrain_.begin(world_.ground(), *look.blockSet);
    arcade::awaitDismissal(shell.console(), briefingMillis);
    arcade::closeCurtain(shell.console());
}

/// Plays a level until it is won, or the last ship is lost.
Outcome Warp::fly(Shell& shell) {
    openCurtain(shell);
    while (shell.nextFrame()) {
        playFrame(shell);
        if (world_.phase() == World::Phase::cleared) {
            return Outcome::won;
        }
        if (world_.shipIsLost()) {
            if (world_.player().lives == 0) {
                return Outcome::lost;
            }
            arcade::closeCurtain(shell.console(), field);
            world_.relaunch();
            openCurtain(shell);
        }
    }
    return Outcome::quit;
}

void Warp::playFrame(Shell& shell) {
    world_.step(helmFor(shell.input(), world_.ship()));

    drawField();
    if (world_.cue() == Cue::nova || world_.cue() == Cue::bossDown) {
        Graphics::drawRectangle(field.x, field.y, field.width, field.height, Graphics::INVERT, 0);
    }
    status_.update(world_);

    // The building comes last, so that it never stands between the terrain and the figures.
    for (const Cell cell : world_.newWrecks()) {
        terrain_.rebuild(cell);
    }
    terrain_.buildAhead(world_.ground(), world_.scroll());

    if (world_.cue() != Cue::none) {
        const Sound sound = soundOf(world_.cue());
        shell.play(sound.tune, sound.rank);
    }
}

void Warp::drawField() const {
    terrain_.draw(world_.scroll());
    drawFigures(world_);
    if (world_.phase() == World::Phase::warning && world_.frame() / 4 % 2 == 0) {
        Graphics::drawBitmap((field.width - warning_.getWidth()) / 2, 20, warning_);
    }
}

void Warp::openCurtain(Shell& shell) {
    Graphics::resetDrawRegion();
    status_.drawAll(world_);
    arcade::openCurtain(
        shell.console(), [this] { drawField(); }, field);
    clipToField();
}

/// The pause menu lies within the field.
void Warp::repaint() {
    drawField();
}

void Warp::debrief(Shell& shell) {
    const int bonus = world_.payBonus();
    status_.drawAll(world_);
    shell.play(clearedTune(), Rank::tune);
    shell.announce("Level clear",
                   std::to_string(world_.targetsHit()) + " of " +
                       std::to_string(world_.ground().targets()) + " targets hit\nBonus " +
                       std::to_string(bonus),
                   debriefingMillis);
    arcade::closeCurtain(shell.console());
}

void Warp::drawTitle() {
    drawTitlePicture();
}

void Warp::animateTitle(int frame) {
    twinkle(frame);
}

std::string_view Warp::drawHelp(int page) {
    return drawHelpPage(page);
}

std::string_view Warp::drawEnding() {
    return drawEndingPage(score());
}

} // namespace warp

void kvm_main() {
    warp::Warp().run();
}
