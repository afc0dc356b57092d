#include "webtrouble.hpp"

#include "common/pages.hpp"
#include "common/sprites.hpp"
#include "common/wipe.hpp"
#include "messages.hpp"
#include "pages.hpp"
#include "sounds.hpp"

#include <kvm/random.hpp>

namespace webtrouble {
namespace {

using arcade::Key;
using arcade::Outcome;
using arcade::Rank;
using arcade::Shell;
using Stage = Round::Stage;

constexpr arcade::GameInfo info{.name = "WebTrouble",
                                .creator = "WebT",
                                .credit = "After Daniel and Tobias Schwinn",
                                .levels = levelCount,
                                .helpPages = helpPageCount,
                                .scoreToBeat = 24'000,
                                .titleTune = sounds::title,
                                .endingTune = sounds::ending};

constexpr int cardMillis = 1200;
constexpr int lossMillis = 1300;
constexpr int timeCashedPerFrame = 30;
/// The pen is on the spider within this many pixels.
constexpr int penReach = 9;

Direction directionOf(Key key) {
    using enum Direction;
    return key == Key::up ? up : key == Key::down ? down : key == Key::left ? left : right;
}

Direction directionTo(Point to, Point from) {
    using enum Direction;
    const Point way = to - from;
    if (distance(to, from) <= penReach) {
        return none;
    }
    if (way.x * way.x > way.y * way.y) {
        return way.x < 0 ? left : right;
    }
    return way.y < 0 ? up : down;
}

/// Of several, the last to be played is heard.
void playSounds(Shell& shell, const Round& round) {
    const Events& events = round.events();
    const auto playIf = [&](bool happened, arcade::Tune tune, Rank rank) {
        if (happened) {
            shell.play(tune, rank);
        }
    };
    playIf(events.dot.has_value(), sounds::dots[round.maze().dotsLeft() % 2], Rank::background);
    playIf(events.hurry, sounds::hurry, Rank::effect);
    playIf(events.spotted, sounds::spotted, Rank::effect);
    playIf(events.snareLaid, sounds::snareLaid, Rank::effect);
    playIf(events.cells == 1, sounds::cell, Rank::effect);
    playIf(events.flyCame, sounds::flyCame, Rank::event);
    playIf(events.cells > 1, sounds::twins, Rank::event);
    playIf(events.snared, sounds::snared, Rank::event);
    playIf(events.flyEaten, sounds::flyEaten, Rank::event);
    playIf(events.extraLife, sounds::extraLife, Rank::tune);
    playIf(round.stage() > Stage::playing && round.stageFrames() == 0,
           round.stage() == Stage::cleared ? arcade::Tune(sounds::cleared) : sounds::lifeLost,
           Rank::tune);
}

/// Plays until the level is cleared, which is `won`, or the last life is gone.
Outcome playLevel(Shell& shell, Round& round, View& view) {
    while (shell.nextFrame()) {
        round.step(commandFor(shell.input(), round.spider().pixel()));
        view.update();
        playSounds(shell, round);
        if (!round.isOver()) {
            continue;
        }
        if (round.stage() == Stage::cleared) {
            return Outcome::won;
        }
        if (round.tally().lives == 0) {
            return Outcome::lost;
        }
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
        shell.play(sounds::cashing);
        playSounds(shell, round);
    }
    arcade::awaitDismissal(console, 800);
}

} // namespace

Command commandFor(const arcade::Input& input, Point spider) {
    Command command{.snare = input.pressed.has(Key::fire)};
    if (input.direction) {
        command.held = directionOf(*input.direction);
        command.pressed = input.pressed.has(*input.direction) ? command.held : Direction::none;
    } else if (input.tap) {
        command.pressed = directionTo(*input.tap, spider);
        command.snare = command.snare || command.pressed == Direction::none;
    } else if (input.pen) {
        command.pressed = directionTo(*input.pen, spider);
    }
    return command;
}

void WebTrouble::run() {
    seed_ = static_cast<unsigned>(kvm::Random().nextInt());
    Shell(*this, info).run();
}

Outcome WebTrouble::play(Shell& shell, int level) {
    for (Tally tally;; ++level) {
        shell.reachLevel(level);
        Round& round = round_.emplace(level, tally, seed_++);
        arcade::loadSheet(sheetFor(round.monsters().front().design()));
        drawLevelCard(round);
        shell.play(sounds::levelStart, Rank::tune);
        // The backdrop is built while the player reads the card.
        View& view = view_.emplace(round);
        arcade::awaitDismissal(shell.console(), cardMillis);
        arcade::openCurtain(shell.console(), [&] { view.paint(); });

        if (const Outcome outcome = playLevel(shell, round, view); outcome != Outcome::won) {
            return outcome;
        }
        payForTime(shell, round, view);
        if (level == levelCount) {
            return Outcome::won;
        }
        tally = round.tally();
        arcade::closeCurtain(shell.console());
    }
}

void WebTrouble::repaint() {
    if (view_) {
        view_->paint();
    }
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
