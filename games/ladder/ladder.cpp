#include "ladder.hpp"

#include "common/lettering.hpp"
#include "common/pages.hpp"
#include "common/sprites.hpp"
#include "common/wipe.hpp"
#include "ladder_art.hpp"
#include "sounds.hpp"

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
                          .helpPages = 3,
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
        draw(event >= Event::promoted);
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

/// Names the new job, on a panel at the end of the screen that the hero is not at.
void Ladder::welcome(arcade::Shell& shell, std::string_view heading, const std::string& news) {
    using arcade::Align;
    shell.reachLevel(climb_->level());
    shell.console().tick();

    const Department& department = planOf(climb_->highestReached()).department();
    const bool heroIsLow = view_->groundOf(climb_->hero().floor()) > field.height * 2 / 3;
    const int newsHeight = news.empty() ? 0 : arcade::lineHeight;
    const Area panel{12, heroIsLow ? 16 : 78, 136, 50 + newsHeight};
    const int middle = panel.centre().x;
    arcade::drawPanel(panel, heading);
    arcade::drawBold(department.job, middle, panel.y + 17, {.align = Align::centre});
    arcade::drawText(news, middle, panel.y + 26, {.align = Align::centre});
    arcade::drawText(department.advice, middle, panel.bottom() - 23, {.align = Align::centre});
    arcade::awaitDismissal(shell.console(), news.empty() ? 2200 : 3200);
}

} // namespace ladder

void kvm_main() {
    ladder::Ladder().run();
}
