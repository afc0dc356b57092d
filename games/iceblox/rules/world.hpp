#pragma once

// Iceblox's rules: a game as a plain value that advances a tick at a time, and draws nothing.

#include "common/pool.hpp"
#include "rules/field.hpp"
#include "rules/flame.hpp"

#include <cstdint>
#include <optional>

namespace iceblox {

constexpr int tickMillis = 100;
constexpr int startingLives = 4;
constexpr int penguinTicksPerCell = 5;
constexpr int iceTicksPerCell = 2;

namespace points {
constexpr int ice = 5;
constexpr int flame = 50;
constexpr int coin = 100;
constexpr int level = 1000;
} // namespace points

enum class Action : std::uint8_t { standing, walking, pushing };

struct Penguin {
    Position at = Position::of(startCell);
    Heading heading = Heading::down;
    Action action = Action::standing;
};

/// A block on its way, which is not on the field meanwhile.
struct Slider {
    Position at;
    Heading heading = Heading::left;
    Material material = Material::none;
};

/// Something that happened in the last tick, for the screen and the speaker.
struct Event {
    enum class Kind : std::uint8_t { pushed, stopped, cracked, iceBroken, coinFreed, flameOut };

    Kind kind = Kind::pushed;
    Position at;
};

enum class Phase : std::uint8_t { playing, scorched, cheering, levelDone, gameOver };

constexpr int scorchedTicks = 20;
constexpr int cheeringTicks = 20;

class World {
public:
    static constexpr int maxFlames = 4;
    static constexpr int maxSliders = 6;
    static constexpr int maxEvents = 1 + maxSliders + maxFlames;

    using Flames = arcade::Pool<Flame, maxFlames>;
    using Sliders = arcade::Pool<Slider, maxSliders>;
    using Events = arcade::Pool<Event, maxEvents>;

    /// A new game on a random field.
    World(int level, int seed);

    /// A new game from a set position.
    World(int level, const Field& field, Cell penguin, const Flames& flames);

    /// `wish` is where the player steers. Between cells, only turning back has an effect.
    void tick(std::optional<Heading> wish);

    /// Goes on from Phase::levelDone.
    void startNextLevel();

    const Field& field() const { return field_; }
    const Penguin& penguin() const { return penguin_; }
    const Flames& flames() const { return flames_; }
    const Sliders& sliders() const { return sliders_; }
    const Events& events() const { return events_; }
    Phase phase() const { return phase_; }
    /// The level is done, or the game is over.
    bool isOver() const { return phase_ == Phase::levelDone || phase_ == Phase::gameOver; }
    int ticksInPhase() const { return ticksInPhase_; }
    int level() const { return level_; }
    int lives() const { return lives_; }
    int score() const { return score_; }
    int coinsLeft() const { return coinsLeft_; }

private:
    void setUpLevel();
    void startLife(Cell cell);
    void enter(Phase phase);
    void play(std::optional<Heading> wish);
    void movePenguin(std::optional<Heading> wish);
    void push(Cell cell);
    void crack(Cell cell);
    void moveSliders();
    bool slide(Slider& slider);
    void putOut(Flame& flame);

    Dice dice_;
    Field field_;
    Penguin penguin_;
    Flames flames_;
    Sliders sliders_;
    Events events_;
    Phase phase_ = Phase::playing;
    int ticksInPhase_ = 0;
    int level_;
    int lives_ = startingLives;
    int score_ = 0;
    int coinsLeft_ = coinsPerLevel;
};

} // namespace iceblox
