#include "iceblox.hpp"

#include "common/sprites.hpp"
#include "common/wipe.hpp"
#include "iceblox_art.hpp"
#include "steering.hpp"
#include "view/looks.hpp"
#include "view/pages.hpp"
#include "view/sounds.hpp"

#include <kvm/kvm.hpp>

namespace iceblox {
namespace {

using arcade::Outcome;
using arcade::Shell;
using kvm::Graphics;

/// There is no last level, but the status strip has two digits.
constexpr int furthestContinue = 99;

} // namespace

void Iceblox::run() {
    arcade::loadSheet(art::sprites::sheet);
    Shell(*this, {.name = "Iceblox",
                  .creator = "IceB",
                  .credit = "After Karl Hörnell's game",
                  .levels = furthestContinue,
                  .helpPages = helpPages,
                  .scoreToBeat = 12'000,
                  .titleTune = titleTune()})
        .run();
}

Outcome Iceblox::play(Shell& shell, int level) {
    world_ = World(level, kvm::Random().nextInt());
    for (;;) {
        openLevel(shell);
        playLevel(shell);
        if (world_.phase() != Phase::levelDone) {
            return world_.phase() == Phase::gameOver ? Outcome::lost : Outcome::quit;
        }
        shell.clearLevel();
        const bool winsCup = world_.level() % levelsToACup == 0;
        if (winsCup) {
            drawCupsWon(world_.level());
        }
        shell.announce(winsCup ? "A cup!" : "Level clear",
                       "All five coins are free.\nBonus " + std::to_string(points::level));
        arcade::closeCurtain(shell.console());
        world_.startNextLevel();
    }
}

void Iceblox::openLevel(Shell& shell) {
    shell.reachLevel(world_.level());
    shell.play(chaseTune(), arcade::Rank::tune);
    showChase(shell.console(), world_.level());
    arcade::closeCurtain(shell.console());
    scene_.begin(world_.level());
    arcade::openCurtain(shell.console(), [this] { scene_.drawAll(world_); });
}

/// Until it is done, the game is over, or the player quits.
void Iceblox::playLevel(Shell& shell) {
    Steering steering;
    clipToRink();
    while (!world_.isOver() && shell.nextFrame(tickMillis)) {
        world_.tick(steering.wish(shell.input(), world_));
        scene_.update(world_);
        playSounds(shell.console(), world_);
    }
    Graphics::resetDrawRegion();
}

/// The pause menu lies within the rink, which is the draw region.
void Iceblox::repaint() {
    scene_.drawAll(world_);
}

void Iceblox::drawTitle() {
    drawTitlePicture();
}

void Iceblox::animateTitle(int frame) {
    flickerTitle(frame);
}

std::string_view Iceblox::drawHelp(int page) {
    return drawHelpPage(page);
}

} // namespace iceblox

void kvm_main() {
    iceblox::Iceblox().run();
}
