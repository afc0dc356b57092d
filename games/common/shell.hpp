#pragma once

// All that surrounds play: title, menu, help, pause, game over, ending, names and scores. A game
// derives from Game, keeps its own loop, and hands itself to a Shell:
//
//     Outcome Pong::play(Shell& shell, int level) {
//         while (shell.nextFrame()) {
//             rules_.step(shell.input());
//             draw();
//             if (rules_.over()) { return Outcome::lost; }
//         }
//         return Outcome::quit;
//     }
//
//     void kvm_main() {
//         Pong pong;
//         Shell(pong, {.name = "Pong", .creator = "Pong", .levels = 5}).run();
//     }

#include "common/console.hpp"
#include "common/record_store.hpp"

namespace arcade {

class Shell;

enum class Outcome { lost, won, quit };

/// What a help page or the ending may draw on. It is white, and the draw region.
constexpr Area pageArea{4, 19, 152, 124};
/// The title picture's rows from here down lie under the shell's prompt.
constexpr int titleHeight = 147;
/// The menu covers the middle of the picture's rows from here down, so a logo belongs above.
constexpr int menuTop = 62;

struct GameInfo {
    std::string_view name;    ///< The database is called "NAME Scores".
    std::string_view creator; ///< The database's creator id: four characters.
    std::string_view credit;  ///< Takes turns with the prompt: "After Karl Hörnell's game".
    int levels = 1;           ///< "Continue" goes no further than this.
    std::string_view levelWord = "Level";
    int helpPages = 1;
    int scoreToBeat = 5000; ///< Tops a new table, whose other scores step down from it.
    Tune titleTune;
    Tune endingTune;
};

class Game {
public:
    virtual ~Game() = default;

    /// Paints the title picture, 160 by `titleHeight`. It must leave the draw region alone.
    virtual void drawTitle() = 0;
    /// Called 15 times a second while the picture shows with no menu on it.
    virtual void animateTitle(int /*frame*/) {}
    /// Fills `pageArea` with a page, counted from 0, and returns its heading.
    virtual std::string_view drawHelp(int page) = 0;
    /// Fills `pageArea` after a game that was won, and returns its heading.
    virtual std::string_view drawEnding() { return "The end"; }
    /// The menu's item for going on from a level. It has room for about 14 letters.
    virtual std::string continueLabel(int level) const {
        return "Continue: " + std::to_string(level);
    }

    /// Plays one whole game, from a level counted from 1. The screen is black at first. For `lost`,
    /// the shell lays "Game over" on whatever the screen shows.
    virtual Outcome play(Shell& shell, int level) = 0;
    /// Paints the whole screen of the game in play again, after a panel has covered it.
    virtual void repaint() = 0;
    /// Of the game in play, or the one just over.
    virtual int score() const = 0;
};

class Shell {
public:
    Shell(Game& game, const GameInfo& info);

    /// Title, menu and games in turn, until Home ends the program. A score that Home cuts short
    /// goes into the table under the last name used.
    [[noreturn]] void run();

    /// Ends a frame of play: sleeps out its time, gathers input, and runs the pause menu when that
    /// is asked for. False when the player has chosen to quit.
    [[nodiscard]] bool nextFrame(int millis = standardFrame);
    const Input& input() const { return console_.input(); }
    void play(Tune tune, Rank rank = Rank::effect) { console_.play(tune, rank); }

    /// Call as each level starts: the furthest is saved for "continue".
    void reachLevel(int level);
    /// Call as soon as a level is won, so that the next is kept even if the player leaves first.
    void clearLevel() { levelIsCleared_ = true; }

    /// Shows a panel in the middle of the screen for a while, or until a fresh press of fire or a
    /// tap. `text` may have several lines. The caller paints over the panel afterwards.
    void announce(std::string_view heading, std::string_view text, int millis = 1500);

    /// For wipes, and for scenes that cannot be paused.
    Console& console() { return console_; }

private:
    void showTitle();
    void drawPrompt(bool withCredit) const;
    std::optional<int> chooseLevel();
    void playFrom(int level);
    bool pause();

    const Records& records() const { return store_.records(); }
    int furthestLevel() const;
    /// The game in play, as the table would list it.
    HighScore entry() const;
    void toggleSound();
    void keepProgress();
    void spendSaveTime() const;
    bool syncNowAndThen();
    bool sync();
    void leave();

    Game& game_;
    GameInfo info_;
    Console console_;
    RecordStore store_;
    std::uint32_t runId_;
    int idleFrames_ = 0;

    // Of the game in play, which has no id once its score is entered.
    GameId gameId_ = GameId::unknown;
    int level_ = 1;
    bool levelIsCleared_ = false;
    std::optional<std::string> writtenName_;
};

} // namespace arcade
