#include "common/shell.hpp"

#include "common/lettering.hpp"
#include "common/menu.hpp"
#include "common/pages.hpp"
#include "common/wipe.hpp"

#include <algorithm>

namespace arcade {
namespace {

using namespace pitch;

constexpr Area promptArea{0, titleHeight, screenSize, screenSize - titleHeight};
constexpr int promptFrames = 40;

constexpr Note gameOverTune[] = {{g4, 180}, {rest, 20}, {ds4, 180}, {rest, 20}, {c4, 180},
                                 {b3, 120}, {c4, 120},  {g3, 140},  {c3, 400}};
constexpr Note highScoreTune[] = {{c5, 80}, {e5, 80}, {g5, 80}, {c6, 160}, {g5, 80}, {c6, 300}};

void drawPrompt(std::string_view credit) {
    fill(promptArea, Ink::black);
    if (credit.empty()) {
        drawBold("Press fire or tap", middle, titleHeight + 3, {Ink::white, Align::centre});
    } else {
        drawText(credit, middle, titleHeight + 1, {Ink::white, Align::centre});
    }
}

std::string soundLabel(const Records& records) {
    return records.soundOn ? "Sound: on" : "Sound: off";
}

} // namespace

Shell::Shell(Game& game, const GameInfo& info)
    : game_(game), info_(info), console_([this] { enterScore(); }),
      records_(loadRecords(info.creator).value_or(Records::fresh(info.scoreToBeat))) {
    records_.furthestLevel = std::min(records_.furthestLevel, info.levels);
    console_.speaker().setOn(records_.soundOn);
}

void Shell::run() {
    fill(wholeScreen, Ink::black);
    for (;;) {
        showTitle();
        if (const std::optional<int> level = chooseLevel()) {
            closeCurtain(console_);
            playFrom(*level);
            closeCurtain(console_);
        }
    }
}

void Shell::showTitle() {
    game_.drawTitle();
    play(info_.titleTune, Rank::tune);
    for (int frame = 0;; ++frame) {
        if (frame % promptFrames == 0) {
            drawPrompt(frame / promptFrames % 2 == 0 ? "" : info_.credit);
        }
        game_.animateTitle(frame);
        const Input& input = console_.tick();
        if (input.pressed.any() || input.tap) {
            return;
        }
    }
}

/// The main menu. Nothing, for backing out to the title.
std::optional<int> Shell::chooseLevel() {
    enum Item { start, resume, help, scores, sound };
    int level = records_.furthestLevel;
    const auto resumeLabel = [&] { return "Continue: " + std::to_string(level); };
    // "Continue" is left out until there is somewhere to continue from.
    const int skipped = level > 1 ? 0 : 1;

    for (int marked = 0;;) {
        std::vector<std::string> labels{"Play", resumeLabel(), "How to play", "High scores",
                                        soundLabel(records_)};
        labels.erase(labels.begin() + resume, labels.begin() + resume + skipped);
        game_.drawTitle();
        drawPrompt(info_.credit);
        Menu menu({}, labels, menuTop + 10 + skipped * Menu::rowHeight, marked);
        for (bool covered = false; !covered;) {
            const Menu::Choice choice = menu.ask(console_);
            marked = choice.item;
            const int item = marked == start ? start : marked + skipped;
            if (choice.key == Key::pause) {
                return std::nullopt;
            }
            if (item == sound) {
                toggleSound();
                menu.relabel(marked, soundLabel(records_));
            } else if (choice.key != Key::fire) {
                if (item == resume) {
                    level = std::clamp(level + (choice.key == Key::left ? -1 : 1), 1,
                                       records_.furthestLevel);
                    menu.relabel(marked, resumeLabel());
                }
            } else if (item == start || item == resume) {
                return item == start ? 1 : level;
            } else {
                item == help ? showHelp(console_, game_, info_.helpPages)
                             : showScores(console_, records_, info_.levelWord);
                covered = true;
            }
        }
    }
}

void Shell::playFrom(int level) {
    level_ = level;
    scoreIsDue_ = true;
    const Outcome outcome = game_.play(*this, level);
    if (outcome == Outcome::lost) {
        constexpr Area banner{12, 58, 136, 40};
        drawPanel(banner);
        drawBold("Game over", middle, banner.y + 6, {Ink::black, Align::centre, 2});
        drawText("Score " + std::to_string(game_.score()), middle, banner.y + 25,
                 {.align = Align::centre});
        play(gameOverTune, Rank::tune);
        console_.wait(500);
        awaitDismissal(console_, 3000);
    } else if (outcome == Outcome::won) {
        closeCurtain(console_);
        play(info_.endingTune, Rank::tune);
        showEnding(console_, game_);
    }
    if (const std::optional<int> place = records_.placeFor(game_.score())) {
        closeCurtain(console_);
        play(highScoreTune, Rank::tune);
        enterName(console_, records_.lastName, game_.score(), *place);
        enterScore();
        showScores(console_, records_, info_.levelWord, place);
    }
    scoreIsDue_ = false;
}

bool Shell::nextFrame(int millis) {
    return !console_.tick(millis).pressed.has(Key::pause) || pause();
}

/// False for quitting.
bool Shell::pause() {
    enum Item { resume, sound, quit };
    console_.speaker().hush();
    Menu menu("Paused", {"Resume", soundLabel(records_), "End game"}, 52);
    for (;;) {
        const Menu::Choice choice = menu.ask(console_);
        if (choice.key == Key::pause || (choice.key == Key::fire && choice.item == resume)) {
            game_.repaint();
            // The press that closed the menu is not for the game.
            console_.tick();
            return true;
        }
        if (choice.item == sound) {
            toggleSound();
            menu.relabel(sound, soundLabel(records_));
        } else if (choice.key == Key::fire) {
            return false;
        }
    }
}

void Shell::reachLevel(int level) {
    level_ = level;
    if (const int furthest = std::min(level, info_.levels); furthest > records_.furthestLevel) {
        records_.furthestLevel = furthest;
        save();
    }
}

void Shell::announce(std::string_view heading, std::string_view text, int millis) {
    const int lines = text.empty() ? 0 : 1 + static_cast<int>(std::ranges::count(text, '\n'));
    const int height = panelBand + (lines == 0 ? 0 : lines * lineHeight + 6);
    const Area panel{18, middle - height / 2, 124, height};
    drawPanel(panel, heading);
    drawText(text, middle, panel.y + panelBand + 3, {.align = Align::centre});
    awaitDismissal(console_, millis);
}

void Shell::toggleSound() {
    records_.soundOn = !records_.soundOn;
    console_.speaker().setOn(records_.soundOn);
    play(sounds::choose);
    save();
}

void Shell::enterScore() {
    if (std::exchange(scoreIsDue_, false) && records_.placeFor(game_.score())) {
        const std::string& name = records_.lastName;
        records_.add({name.empty() ? "PLAYER" : name, game_.score(), level_});
        save();
    }
}

void Shell::save() const {
    saveRecords(records_, info_.name, info_.creator);
}

} // namespace arcade
