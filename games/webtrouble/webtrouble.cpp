#include "webtrouble.hpp"

#include "common/pages.hpp"
#include "common/sprites.hpp"
#include "common/wipe.hpp"
#include "steering.hpp"
#include "view/messages.hpp"
#include "view/pages.hpp"
#include "view/sounds.hpp"

#include <kvm/kvm.hpp>

namespace webtrouble {
namespace {

using arcade::Outcome;
using arcade::Rank;
using arcade::Shell;
using Stage = Round::Stage;

constexpr int cardMillis = 1200;
constexpr int lossMillis = 1300;
constexpr int timeCashedPerFrame = 30;

/// Plays until the level is cleared, which is `won`, or the last life is gone.
Outcome playLevel(Shell& shell, Round& round, View& view) {
    while (shell.nextFrame()) {
        round.step(commandFor(shell.input(), round.spider().pixel()));
        view.update();
        playSounds(shell.console(), round);
        if (!round.isOver()) {
            continue;
        }
        if (round.stage() == Stage::cleared) {
            return Outcome::won;
        }
        if (round.tally().lives == 0) {
            return Outcome::lost;
        }
        // The last frame of play is shown whole before the window covers it.
        shell.console().tick();
        drawLossWindow(round);
        arcade::awaitDismissal(shell.console(), lossMillis);
        round.restart();
        view.paint();
    }
    return Outcome::quit;
}

void payForTime(Shell& shell, Round& round, View& view) {
    arcade::Console& console = shell.console();
    console.wait(400);
    drawClearedWindow(round);
    while (round.time() > 0) {
        console.tick();
        round.cashTime(timeCashedPerFrame);
        view.updateStatus();
        shell.play(cashingTune());
        playSounds(console, round);
    }
    arcade::awaitDismissal(console, 800);
}

} // namespace

void WebTrouble::run() {
    seed_ = static_cast<unsigned>(kvm::Random().nextInt());
    Shell(*this, {.name = "WebTrouble",
                  .creator = "WebT",
                  .credit = "After Daniel and Tobias Schwinn",
                  .levels = levelCount,
                  .helpPages = helpPages,
                  .scoreToBeat = 24'000,
                  .titleTune = titleTune(),
                  .endingTune = endingTune()})
        .run();
}

Outcome WebTrouble::play(Shell& shell, int level) {
    for (Tally tally;; ++level) {
        shell.reachLevel(level);
        Round& round = round_.emplace(level, tally, seed_++);
        arcade::loadSheet(sheetFor(round.monsters().front().design()));
        drawLevelCard(round);
        shell.play(levelStartTune(), Rank::tune);
        // The backdrop is built while the player reads the card.
        View& view = view_.emplace(round);
        arcade::awaitDismissal(shell.console(), cardMillis);
        arcade::openCurtain(shell.console(), [&] { view.paint(); });

        if (const Outcome outcome = playLevel(shell, round, view); outcome != Outcome::won) {
            return outcome;
        }
        shell.clearLevel();
        payForTime(shell, round, view);
        if (level == levelCount) {
            return Outcome::won;
        }
        tally = round.tally();
        arcade::closeCurtain(shell.console());
    }
}

void WebTrouble::repaint() {
    view_->paint();
}

void WebTrouble::drawTitle() {
    drawTitlePicture();
}

void WebTrouble::animateTitle(int frame) {
    animateTitlePicture(frame);
}

std::string_view WebTrouble::drawHelp(int page) {
    return drawHelpPage(page);
}

std::string_view WebTrouble::drawEnding() {
    return drawEndingPage();
}

} // namespace webtrouble

void kvm_main() {
    webtrouble::WebTrouble().run();
}
