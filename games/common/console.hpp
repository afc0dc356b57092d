#pragma once

// The device as a game loop wants it: a steady beat, each frame's input, and sound.

#include "common/buttons.hpp"
#include "common/speaker.hpp"

#include <functional>
#include <string>

namespace arcade {

/// Fifteen frames a second.
constexpr int standardFrame = 66;

class Console {
public:
    /// Takes the focus. `beforeExit` runs on the game's own thread when the player presses Home.
    /// `whenIdle` is for work that can wait; it says whether what the screen shows may be stale.
    explicit Console(std::function<void()> beforeExit = {}, std::function<bool()> whenIdle = {});
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Sleeps until `millis` after the last beat, then gathers the input. A late frame is not made
    /// up for. Home ends the program here.
    const Input& tick(int millis = standardFrame);
    /// Lets time pass, and drops the input meanwhile.
    void wait(int millis);
    /// Offers the rest of a frame that has nothing to do. True if the screen may now be stale.
    bool idle() { return whenIdle_ && whenIdle_(); }

    /// The clock at the last beat.
    Millis time() const { return beat_; }

    /// What the last tick gathered.
    const Input& input() const { return input_; }
    /// The Graffiti written during the last tick, in Windows-1252; 8 is backspace.
    const std::string& typed() const { return typed_; }

    void play(Tune tune, Rank rank = Rank::effect) { speaker_->play(tune, rank); }
    Speaker& speaker() { return *speaker_; }

private:
    class Listener;

    std::function<void()> beforeExit_;
    std::function<bool()> whenIdle_;
    kvm::Ref<Listener> listener_;
    kvm::Ref<Speaker> speaker_;
    Millis beat_ = 0;
    Input input_;
    std::string typed_;
};

} // namespace arcade
