#pragma once

// The rules of one level, a frame at a time. A Round is a plain value that knows nothing of the
// screen, so a bot can copy one and try a move.

#include "rules/monster.hpp"
#include "rules/spider.hpp"

#include <span>

namespace webtrouble {

namespace points {
constexpr int dot = 1;
constexpr int cell = 50;
constexpr int snaring = 100;
constexpr int twins = 200; ///< On top of the cells' own, for surrounding several with one dot.
constexpr int fly = 300;
constexpr int timeLeft = 2;
constexpr int perExtraLife = 15'000;
} // namespace points

/// What the player takes from level to level.
struct Tally {
    static constexpr int mostLives = 5;
    static constexpr int fewestSnares = 2; ///< At the start of each level and life.
    static constexpr int mostSnares = 3;

    int score = 0;
    int lives = 3;
    int snares = fewestSnares;

    /// True where that has earned a life.
    bool add(int earned);
};

struct Command {
    Direction pressed = Direction::none; ///< Replaces any turn that is pending.
    Direction held = Direction::none;    ///< Counts only where none is.
    bool snare = false;
};

/// What happened in a frame, for the view and for sound.
struct Events {
    std::optional<Position> dot;
    int cells = 0;
    bool snareLaid = false;
    bool snared = false;
    bool spotted = false;
    bool flyCame = false;
    bool flyEaten = false;
    bool extraLife = false;
    bool hurry = false;
};

/// Something that lies on the field for a while.
struct Fleeting {
    Position position;
    int framesLeft = 0;
};

class Round {
public:
    enum class Stage : std::uint8_t { ready, playing, caught, timeUp, cleared };

    static constexpr int fullTime = 1000;
    static constexpr int hurryTime = 120;
    static constexpr int flyTime = 50; ///< What a fly puts back on the clock.
    static constexpr int firstLevelWithTwo = 9;
    static constexpr int readyFrames = 24;
    static constexpr int endingFrames = 20;

    Round(int level, Tally tally, unsigned seed);

    void step(Command command);
    /// A life has been lost, or the level cleared.
    bool hasEnded() const { return stage_ != Stage::ready && stage_ != Stage::playing; }
    /// It has ended, and that has been shown for `endingFrames`.
    bool isOver() const { return hasEnded() && stageFrames_ >= endingFrames; }
    /// For the next life. What has been cleared stays cleared.
    void restart();
    /// Turns up to `most` of the time left into points.
    void cashTime(int most);

    int level() const { return level_; }
    int frame() const { return frame_; }
    Stage stage() const { return stage_; }
    int stageFrames() const { return stageFrames_; }
    int time() const { return time_; }
    const Tally& tally() const { return tally_; }
    const Events& events() const { return events_; }

    const Maze& maze() const { return maze_; }
    const Spider& spider() const { return spider_; }
    std::span<const Monster> monsters() const { return {monsters_.data(), monsterCount()}; }
    std::span<const std::optional<Position>> snares() const { return snares_; }
    const Fleeting& fly() const { return fly_; }
    /// Where the last bonus was won, and its points.
    const Fleeting& bonusSign() const { return bonusSign_; }
    int bonus() const { return bonus_; }
    /// Frames since the cell was surrounded, counting that one; 0 where it has not been.
    int framesSurrounded(Cell cell) const {
        return surroundedAt_[cell] == 0 ? 0 : frame_ - surroundedAt_[cell] + 1;
    }

private:
    std::size_t monsterCount() const { return level_ < firstLevelWithTwo ? 1 : 2; }
    void play(Command command);
    void laySnare();
    void takeDot();
    void releaseFly();
    void moveMonster(Monster& monster);
    void runClock();
    void award(int earned);
    void awardBonus(int earned, Position position);
    void enter(Stage stage);

    int level_;
    Tally tally_;
    Dice dice_;
    Maze maze_;
    int dotsPerFly_;
    Spider spider_;
    std::array<Monster, 2> monsters_;
    std::array<std::optional<Position>, Tally::mostSnares> snares_;
    Fleeting fly_;
    Fleeting bonusSign_;
    int bonus_ = 0;
    CellTable<int> surroundedAt_;
    Events events_;
    Stage stage_ = Stage::ready;
    int stageFrames_ = 0;
    int frame_ = 0;
    int time_ = fullTime;
    Stride clock_;
};

} // namespace webtrouble
