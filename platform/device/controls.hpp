#pragma once

#include "device/input_event.hpp"
#include "device/start.hpp"
#include "device/storage.hpp"

#include <deque>
#include <span>

namespace palmkvm {

/// What a program's handlers receive.
struct Event {
    enum class Kind : std::uint8_t { keyDown, penDown, penMove, penUp, beam };
    Kind kind = Kind::keyDown;
    int key = 0;
    Point at;
    Bytes data;
};

/// The buttons, the digitizer and the system's share of event handling: turns what a person does
/// into the queue of events for the program, with auto-repeat and pen sampling.
class Controls {
public:
    Controls(KeyRepeat repeat, Storage& storage)
        : storage_(storage), repeatDelay_(tickAtOrAfter(repeat.delay)),
          repeatPeriod_(tickAtOrAfter(repeat.period)) {}

    /// Input comes in order of time, none of it before `earliestInput`.
    void schedule(std::span<const InputEvent> events);
    /// Drops what is scheduled and not yet delivered.
    void forgetScheduled();
    Millis earliestInput() const {
        return caughtUpTo_ < tick ? 0ms : toMillis(tickBefore(caughtUpTo_)) + 1ms;
    }

    /// Carries out all that is due by the last tick.
    void catchUp(Micros now) {
        caughtUpTo_ = now;
        if (now >= nextDue_) {
            deliver();
        }
    }
    /// The tick at which something next happens.
    Micros nextDue() const { return nextDue_; }

    const std::deque<Event>& queue() const { return queue_; }
    bool hasEvents() const { return !queue_.empty(); }
    Event take();
    void dropEvents();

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
    void applyInput();
    void apply(const input::Press& press);
    void apply(const input::Release& release);
    void apply(const input::Stroke& stroke);
    void apply(const input::Pen& pen);
    void apply(const input::Lift& lift);
    void apply(const input::Beam& beam);
    void apply(const input::PutDatabase& put) { storage_.put(put.file); }
    void apply(const input::RemoveDatabase& removal) { storage_.remove(removal.name); }
    void strike(Button button);
    void queueKey(int code);
    void repeatKey();
    Micros nextRepeat() const { return std::max(firstRepeat_, repeatPausedUntil_); }
    Micros nextPenMove() const;
    void findNextInput();
    void findNextDue();

    Storage& storage_;
    // Every time below is in whole ticks, but for `caughtUpTo_`.
    Micros repeatDelay_;
    Micros repeatPeriod_;
    std::deque<InputEvent> pending_;
    std::deque<Event> queue_;
    std::vector<Held> held_; ///< In the order of their turns to repeat.
    std::optional<PenStroke> pen_;
    Micros caughtUpTo_{};
    Micros tick_{}; ///< Of the latest delivery.
    Micros nextInput_ = never;
    Micros firstRepeat_ = never; ///< The earliest `repeatsFrom`.
    Micros nextDue_ = never;
    Micros repeatPausedUntil_{};
    int queuedKeys_ = 0;
    bool wantsSystemKeys_ = false;
    bool userLeft_ = false;
};

} // namespace palmkvm
