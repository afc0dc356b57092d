#include "ladder.hpp"

#include "common/pages.hpp"
#include "common/sprites.hpp"
#include "common/wipe.hpp"
#include "ladder_art.hpp"
#include "view/pages.hpp"
#include "view/sounds.hpp"

#include <kvm/kvm.hpp>

namespace ladder {

using arcade::Outcome;
using kvm::Graphics;

void Ladder::run() {
    arcade::loadSheet(art::cast::sheet);
    arcade::Shell(*this, {.name = "Ladder",
                          .creator = "Ladr",
                          .credit = "After Karl Hörnell's game",
                          .levels = levelCount,
                          .helpPages = helpPages,
                          .scoreToBeat = 40000,
                          .titleTune = titleTune(),
                          .endingTune = endingTune()})
        .run();
}

Outcome Ladder::play(arcade::Shell& shell, int level) {
    Climb& climb = climb_.emplace(level);
    View& view = view_.emplace(climb.hero().floor());
    status_.drawAll(climb);
    arcade::openCurtain(
        shell.console(), [&] { drawField(climb, view); }, field);
    welcome(shell, "Hired!", "");

    while (shell.nextFrame()) {
        const Event event = climb.step(shell.input(), view.highestFloor());
        playSound(shell, event);
        if (event == Event::lost) {
            return Outcome::lost;
        }

        view.scrollTowards(climb.bounds().lowest);
        const bool cheering = event == Event::promoted || event == Event::won;
        draw(cheering);
        view.build();

        if (event == Event::promoted) {
            welcome(shell, "Promoted!", "Bonus " + std::to_string(climb.bonusLastPaid()));
        } else if (event == Event::won) {
            shell.console().wait(1500);
            return Outcome::won;
        }
    }
    return Outcome::quit;
}

void Ladder::draw(bool cheering) {
    Graphics::setDrawRegion(field.x, field.y, field.width, field.height);
    drawField(*climb_, *view_, cheering);
    Graphics::resetDrawRegion();
    status_.update(*climb_);
}

void Ladder::repaint() {
    status_.drawAll(*climb_);
    draw();
}

void Ladder::welcome(arcade::Shell& shell, std::string_view heading, std::string_view news) {
    shell.reachLevel(climb_->level());
    // The last frame of play is shown whole before the panel covers it.
    shell.console().tick();
    drawWelcome(planOf(climb_->highestReached()).department(), heading, news,
                view_->groundOf(climb_->hero().floor()));
    arcade::awaitDismissal(shell.console(), news.empty() ? 2200 : 3200);
}

void Ladder::drawTitle() {
    drawTitlePicture();
}

void Ladder::animateTitle(int frame) {
    animateTitlePicture(frame);
}

std::string_view Ladder::drawHelp(int page) {
    return drawHelpPage(page);
}

std::string_view Ladder::drawEnding() {
    return drawEndingPage(score());
}

std::string Ladder::continueLabel(int level) const {
    return "From " + std::string(departmentName(level));
}

} // namespace ladder

void kvm_main() {
    ladder::Ladder().run();
}
