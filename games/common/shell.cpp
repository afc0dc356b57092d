#include "common/shell.hpp"

#include "common/lettering.hpp"
#include "common/menu.hpp"
#include "common/pages.hpp"
#include "common/wipe.hpp"

#include <kvm/graphics.hpp>
#include <kvm/system.hpp>

#include <algorithm>
#include <cstdint>

namespace arcade {
namespace {

using namespace pitch;

constexpr Area promptArea{0, titleHeight, screenSize, screenSize - titleHeight};
constexpr int promptFrames = 40;
/// A screen that waits looks at the database about twice a second.
constexpr int framesPerSync = 8;

constexpr Note gameOverTune[] = {{g4, 180}, {rest, 20}, {ds4, 180}, {rest, 20}, {c4, 180},
                                 {b3, 120}, {c4, 120},  {g3, 140},  {c3, 400}};
constexpr Note highScoreTune[] = {{c5, 80}, {e5, 80}, {g5, 80}, {c6, 160}, {g5, 80}, {c6, 300}};

std::string soundLabel(const Records& records) {
    return records.soundOn ? "Sound: on" : "Sound: off";
}

void drawNotice(std::string_view heading, std::string_view text) {
    const auto lines = text.empty() ? 0 : 1 + std::count(text.begin(), text.end(), '\n');
    const int height = panelBand + (lines == 0 ? 0 : static_cast<int>(lines) * lineHeight + 6);
    const Area panel{18, middle - height / 2, 124, height};
    drawPanel(panel, heading);
    drawText(text, middle, panel.y + panelBand + 3, {.align = Align::centre});
}

/// Two runs may start at the same time by the clock, as those of input files do, but not on the
/// same table once one of them has scored.
std::uint32_t runIdFor(const Records& atStart) {
    std::uint32_t hash = 0;
    for (const HighScore& entry : atStart.scores) {
        hash = hash * 1'000'003U + static_cast<std::uint32_t>(entry.score);
    }
    return hash;
}

GameId gameIdFor(std::uint32_t runId, Millis time) {
    constexpr std::uint32_t ids = 0x7FFF'FFFF;
    return static_cast<GameId>(1 + (runId + static_cast<std::uint32_t>(time)) % ids);
}

RecordStore::Change reaching(int level) {
    return [level](Records& records) {
        records.furthestLevel = std::max(records.furthestLevel, level);
    };
}

} // namespace

Shell::Shell(Game& game, const GameInfo& info)
    : game_(game), info_(info), console_([this] { leave(); }, [this] { return syncNowAndThen(); }),
      store_(info.name, info.creator, Records::fresh(info.scoreToBeat)),
      runId_(runIdFor(records())) {
    console_.speaker().setOn(records().soundOn);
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
            drawPrompt(frame / promptFrames % 2 != 0);
        }
        game_.animateTitle(frame);
        const Input& input = console_.tick();
        if (input.pressed.any() || input.tap) {
            return;
        }
        console_.idle();
    }
}

void Shell::drawPrompt(bool withCredit) const {
    constexpr Style style{Ink::white, Align::centre};
    fill(promptArea, Ink::black);
    if (withCredit) {
        drawText(store_.saveFailed() ? saveFailedHint : info_.credit, middle, titleHeight + 1,
                 style);
    } else {
        drawBold("Press fire or tap", middle, titleHeight + 3, style);
    }
}

/// The main menu. Nothing, for backing out to the title.
std::optional<int> Shell::chooseLevel() {
    enum Item { start, resume, help, scores, sound };
    int stepsBack = 0;
    const auto level = [&] { return std::max(furthestLevel() - stepsBack, 1); };

    for (int item = start;;) {
        // "Continue" is left out until there is somewhere to continue from.
        const int skipped = furthestLevel() > 1 ? 0 : 1;
        std::vector<std::string> labels{"Play", game_.continueLabel(level()), "How to play",
                                        "High scores", soundLabel(records())};
        labels.erase(labels.begin() + resume, labels.begin() + resume + skipped);
        game_.drawTitle();
        drawPrompt(true);
        Menu menu({}, labels, menuTop + 10 + skipped * Menu::rowHeight,
                  std::max(item - skipped, 0));
        for (bool stale = false; !stale;) {
            const std::optional<Menu::Choice> choice = menu.ask(console_);
            item = menu.marked() == start ? start : menu.marked() + skipped;
            if (!choice) {
                stale = true;
            } else if (choice->key == Key::pause) {
                return std::nullopt;
            } else if (item == sound) {
                toggleSound();
                menu.relabel(choice->item, soundLabel(records()));
            } else if (choice->key != Key::fire) {
                if (item == resume) {
                    stepsBack = std::clamp(stepsBack + (choice->key == Key::left ? 1 : -1), 0,
                                           furthestLevel() - 1);
                    menu.relabel(choice->item, game_.continueLabel(level()));
                }
            } else if (item == start || item == resume) {
                return item == start ? 1 : level();
            } else {
                item == help ? showHelp(console_, game_, info_.helpPages)
                             : showScores(console_, store_, info_);
                stale = true;
            }
        }
    }
}

void Shell::playFrom(int level) {
    gameId_ = gameIdFor(runId_, console_.time());
    level_ = level;
    levelIsCleared_ = false;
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
    const std::optional<int> place = records().placeFor(entry());
    if (!place) {
        keepProgress();
        return;
    }
    closeCurtain(console_);
    play(highScoreTune, Rank::tune);
    enterName(console_, writtenName_.emplace(records().lastName), game_.score(), *place);
    const HighScore made = entry();
    keepProgress();
    spendSaveTime();
    showScores(console_, store_, info_, made);
}

bool Shell::nextFrame(int millis) {
    if (store_.hasChanges() && !store_.saveFailed()) {
        sync();
    }
    return !console_.tick(millis).pressed.has(Key::pause) || pause();
}

/// False for quitting.
bool Shell::pause() {
    enum Item { resume, sound, quit };
    console_.speaker().hush();
    Menu menu("Paused", {"Resume", soundLabel(records()), "End game"}, 52);
    for (;;) {
        const std::optional<Menu::Choice> choice = menu.ask(console_);
        if (!choice) {
            menu.relabel(sound, soundLabel(records()));
            continue;
        }
        if (choice->key == Key::pause || (choice->key == Key::fire && choice->item == resume)) {
            game_.repaint();
            // The press that closed the menu is not for the game.
            console_.tick();
            return true;
        }
        if (choice->item == sound) {
            toggleSound();
            menu.relabel(sound, soundLabel(records()));
        } else if (choice->key == Key::fire) {
            return false;
        }
    }
}

void Shell::reachLevel(int level) {
    level_ = std::min(level, info_.levels);
    levelIsCleared_ = false;
    if (level_ > records().furthestLevel) {
        store_.change(reaching(level_));
        spendSaveTime();
    }
}

void Shell::announce(std::string_view heading, std::string_view text, int millis) {
    drawNotice(heading, text);
    awaitDismissal(console_, millis);
}

int Shell::furthestLevel() const {
    return std::min(records().furthestLevel, info_.levels);
}

HighScore Shell::entry() const {
    const std::string name = writtenName_.value_or(records().lastName);
    return {name.empty() ? "PLAYER" : name, game_.score(), level_, gameId_};
}

void Shell::toggleSound() {
    store_.change([on = !records().soundOn](Records& records) { records.soundOn = on; });
    console_.speaker().setOn(records().soundOn);
    play(sounds::choose);
}

/// Ends the game in play, if there is one, and notes what it has earned.
void Shell::keepProgress() {
    if (gameId_ == GameId::unknown) {
        return;
    }
    store_.change(reaching(std::min(level_ + (levelIsCleared_ ? 1 : 0), info_.levels)));
    store_.change([entry = entry(), name = writtenName_](Records& records) {
        records.add(entry);
        records.lastName = name.value_or(records.lastName);
    });
    gameId_ = GameId::unknown;
    writtenName_.reset();
}

/// Players' recordings hold input by time, and a frame that runs late shifts all that follow. So
/// the slow frames that make a change always take this much longer, and saving it is left to an
/// idle one, where its cost moves nothing.
void Shell::spendSaveTime() const {
    kvm::spend(store_.isOnFile() ? 744 : 762);
}

bool Shell::syncNowAndThen() {
    const bool due = ++idleFrames_ % framesPerSync == 0;
    return (due || (store_.hasChanges() && !store_.saveFailed())) && sync();
}

/// True if there is news to show.
bool Shell::sync() {
    const bool soundWasOn = records().soundOn;
    const bool hadFailed = store_.saveFailed();
    const bool changed = store_.sync();
    if (records().soundOn != soundWasOn) {
        console_.speaker().setOn(records().soundOn);
    }
    return changed || store_.saveFailed() != hadFailed;
}

void Shell::leave() {
    sync();
    keepProgress();
    sync();
    if (store_.saveFailed()) {
        constexpr int readingMillis = 1000;
        kvm::Graphics::resetDrawRegion();
        drawNotice("Not saved", "Your scores could not\nbe saved.");
        kvm::Thread::sleep(readingMillis);
    }
}

} // namespace arcade
