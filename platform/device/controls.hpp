#pragma once

#include "device/input_event.hpp"

#include <deque>
#include <span>

namespace palmkvm {

struct KeyRepeat {
    Millis delay = 250ms;
    Millis period = 50ms;
};

/// What a program's handlers receive.
struct Event {
    enum class Kind : std::uint8_t { keyDown, penDown, penMove, penUp, beam };
    Kind kind{};
    int key = 0;
    Point at;
    Bytes data;
};

/// The buttons, the digitizer and the system's share of event handling: turns what a person does
/// into the queue of events for the program, with auto-repeat and pen sampling.
class Controls {
public:
    explicit Controls(KeyRepeat repeat) : repeat_(repeat) {}

    /// Input comes in order of time, none of it before `earliestInput`.
    void schedule(std::span<const InputEvent> events);
    /// Drops what is scheduled and not yet delivered.
    void forgetScheduled();
    Millis earliestInput() const { return toMillis(deliveredThrough_) + 1ms; }

    /// Carries out all that is due by the last tick.
    void catchUp(Micros now) {
        if (now < tick) { // so that input at time 0 finds the program started
            return;
        }
        deliveredThrough_ = tickBefore(now);
        if (deliveredThrough_ >= nextDue_) {
            deliver();
        }
    }
    /// The tick at which something next happens.
    Micros nextDue() const { return nextDue_; }

    const std::deque<Event>& queue() const { return queue_; }
    Event take();

    void setWantsSystemKeys(bool wants) { wantsSystemKeys_ = wants; }
    bool wantsSystemKeys() const { return wantsSystemKeys_; }
    /// Whether a button has taken the user to another application.
    bool userLeft() const { return userLeft_; }

private:
    static constexpr Micros penSamplePeriod = 20ms;

    struct Held {
        Button button;
        Micros repeatsFrom;
    };
    struct PenStroke {
        Point start;
        Point at;
        Point reported;
        Micros nextSample;
        bool onScreen() const { return start.y < screenSize; }
    };

    void deliver();
    void apply(const input::Press& press);
    void apply(const input::Release& release);
    void apply(const input::Stroke& stroke);
    void apply(const input::Pen& pen);
    void apply(const input::Lift& lift);
    void apply(const input::Beam& beam);
    void strike(Button button);
    void queueKey(int code);
    void repeatKey();
    Micros nextRepeat() const;
    Micros nextPenMove() const;
    void findNextDue();

    KeyRepeat repeat_;
    std::deque<InputEvent> pending_;
    std::deque<Event> queue_;
    std::vector<Held> held_; ///< In the order of their turns to repeat.
    std::optional<PenStroke> pen_;
    Micros deliveredThrough_ = -1ms;
    Micros nextDue_ = never;
    Micros repeatPausedUntil_{};
    int queuedKeys_ = 0;
    bool wantsSystemKeys_ = false;
    bool userLeft_ = false;
};

} // namespace palmkvm
