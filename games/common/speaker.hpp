#pragma once

// Effects and tunes that play while the game goes on. playSoundHz puts its caller to sleep, so a
// thread of its own does the calling, and waits while there is nothing to play.

#include <kvm/thread.hpp>

#include <span>

namespace arcade {

struct Note {
    int hertz; ///< 0 is a rest.
    int millis;
};

/// The notes must outlive their playing: `constexpr Note coin[] = {{988, 40}, {1319, 120}};`
using Tune = std::span<const Note>;

/// There is one voice. A sound cuts off one of its own rank or lower, and yields to a higher one.
enum class Rank { background, effect, event, tune };

class Speaker final : public kvm::Thread {
public:
    void play(Tune tune, Rank rank = Rank::effect);
    /// Drops what is left of the sound that is playing.
    void hush() { left_ = {}; }

    void setOn(bool on);

    void run() override;

private:
    Tune left_;
    Rank rank_ = Rank::background;
    bool on_ = true;
    bool idle_ = false;
};

/// Equal temperament, in hertz: `cs5` is the C sharp of the fifth octave.
namespace pitch {
constexpr int rest = 0;
constexpr int c3 = 131, d3 = 147, ds3 = 156, e3 = 165, f3 = 175, g3 = 196, gs3 = 208, a3 = 220,
              as3 = 233, b3 = 247;
constexpr int c4 = 262, cs4 = 277, d4 = 294, ds4 = 311, e4 = 330, f4 = 349, fs4 = 370, g4 = 392,
              gs4 = 415, a4 = 440, as4 = 466, b4 = 494;
constexpr int c5 = 523, cs5 = 554, d5 = 587, ds5 = 622, e5 = 659, f5 = 698, fs5 = 740, g5 = 784,
              gs5 = 831, a5 = 880, as5 = 932, b5 = 988;
constexpr int c6 = 1047, cs6 = 1109, d6 = 1175, ds6 = 1245, e6 = 1319, f6 = 1397, fs6 = 1480,
              g6 = 1568, gs6 = 1661, a6 = 1760, as6 = 1865, b6 = 1976, c7 = 2093;
} // namespace pitch

} // namespace arcade
