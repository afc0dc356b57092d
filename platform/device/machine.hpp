#pragma once

#include "device/controls.hpp"
#include "device/frame.hpp"
#include "device/meter.hpp"
#include "device/scheduler.hpp"
#include "device/sound.hpp"
#include "device/spin_detector.hpp"
#include "device/start.hpp"
#include "device/storage.hpp"

#include <utility>

namespace palmkvm {

struct LogLine {
    enum class Kind : std::uint8_t { printed, warning, uncaught };
    Micros time{};
    Kind kind = Kind::printed;
    std::string text; ///< UTF-8, with its line ends.
};

/// What leaves the device other than by the screen. It piles up until the host takes it.
struct Output {
    std::vector<Tone> tones;
    std::vector<LogLine> log;
    std::vector<Bytes> beams;
};

enum class Ending : std::uint8_t { exited, finished, userLeft };

/// Takes the events while it has the focus.
class Listener {
public:
    virtual ~Listener() = default;
    virtual void handle(const Event& event) = 0;
};

/// The emulated Palm, running one program. The host calls `run` and looks at the result; the API
/// calls the rest from the program's threads. Where and how often the host stops it changes
/// nothing that the program sees. A process has at most one at a time.
class Machine {
public:
    Machine(const Start& start, KeyRepeat repeat, std::function<void()> main,
            const Raster& raster = rasterVariants().front());
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    static Machine* instance() { return instance_; }

    // ---- For the host ----

    /// Runs to the end of the frame and returns it, or to the tick at `limit` and returns null.
    /// The program's end closes a last frame, after which this always returns null.
    const Frame* run(Micros limit = never);
    std::optional<Ending> ending() const { return ending_; }
    /// The frame in progress, whose number is also the count of those that have ended.
    const Frame& frame() const { return frame_; }
    /// Without new input, nothing happens before this time.
    Micros quietUntil() const { return std::min(asleepUntil(), controls_.nextDue()); }
    /// Nothing happens before this time unless an event, such as a key's repeat, brings it about.
    Micros asleepUntil() const;
    void setObserver(Observer* observer);
    /// Gives the machine a way to ask the running program which line of its own source it is at.
    void setLineFinder(std::function<SourceLine()> finder) { lineFinder_ = std::move(finder); }
    /// Null unless the program's own code is running.
    const DeviceThread* runningThread() const { return running_; }
    SourceLine lastCall() const { return lastCall_; }

    // ---- For both ----

    Micros now() const { return horizon_ - Micros{meter::left}; }
    const Profile& profile() const { return profile_; }
    /// For the program's `main`.
    const std::vector<std::string>& arguments() const { return arguments_; }
    Display& display() { return display_; }
    const Display& display() const { return display_; }
    Controls& controls() { return controls_; }
    const Controls& controls() const { return controls_; }
    Scheduler& scheduler() { return scheduler_; }
    const Scheduler& scheduler() const { return scheduler_; }
    Storage& storage() { return storage_; }
    const Storage& storage() const { return storage_; }
    Output& output() { return output_; }
    Observer* observer() const { return observer_; }
    /// The observer, if it counts time.
    Observer* timeObserver() const { return timeObserver_; }

    /// That line, or failing that the last call. It is slow, and for the program's threads alone.
    SourceLine callerInProgram() const;
    /// A call that a widget makes is put down to the line of the program that called the widget.
    SourceLine blame(SourceLine at) const { return at.isInLibrary() ? callerInProgram() : at; }

    // ---- For the program. Any call that takes time may let other threads run. ----

    Micros drawingCost(int words) const {
        return profile_.costs.draw + words * profile_.costs.word;
    }
    /// For the call that was last noted.
    void chargeDrawing(Micros cost) {
        if (frame_.calls++ == 0) [[unlikely]] {
            frameDeadline_ = now() + Frame::timeLimit;
        }
        frame_.drawing += cost;
        charge(Work::drawing, cost);
    }
    void chargeCall(SourceLine at) {
        noteCall(at);
        charge(Work::other, profile_.costs.call);
    }
    /// Names the place of the call in hand, before it draws, throws or blocks.
    void noteCall(SourceLine at) { lastCall_ = at; }
    /// Takes a long time in pieces, as the loop that it stands for would.
    void spend(Micros time, SourceLine at, Work work = Work::other);
    /// Follows a charge that has emptied the meter.
    void settle(Work work, Micros cost, SourceLine at);
    /// The same, where an observer has been told of the charge already.
    void checkIn(SourceLine at);

    /// The wall clock, free of charge.
    Millis clock() const { return clockAtStart_ + ticksIn(now()) * toMillis(tick); }
    Millis readClock(SourceLine at);
    void yield(SourceLine at);
    /// The tick at which the clock will have moved on by `period`.
    Micros deadlineIn(Millis period) const;
    void sleep(Millis period, SourceLine at);
    /// Free of charge, so that nothing runs between a caller's test and its wait.
    void block(WaitList& list, Micros until = never);
    void wakeFirst(WaitList& list);
    void wakeAll(WaitList& list);
    /// A status other than 0 is reported as a fault, at the call that was last noted.
    [[noreturn]] void exit(int status = 0);

    DeviceThread& startThread(std::string name, std::function<void()> body);
    void setFocus(std::shared_ptr<Listener> listener);
    const Listener* focus() const { return focus_.get(); }
    void log(LogLine::Kind kind, std::string text);
    /// Logs it as it would an uncaught exception, and so fails a headless run. An observer is told
    /// the `cause`.
    void reportFault(std::string text, std::string_view cause);
    /// `describe` is called only for an observer.
    template <class Describe>
    void noteEffect(EffectKind kind, const Describe& describe) {
        if (observer_ != nullptr) {
            observer_->caused(kind, describe());
        }
    }
    /// Runs `code`, and logs what it throws as uncaught.
    template <class Code>
    void guarded(const Code& code) {
        try {
            code();
        } catch (...) {
            logUncaught();
        }
    }

private:
    void charge(Work work, Micros cost) {
        // What is left of a frame's work is that of arrays, which pay the meter directly.
        if (work == Work::other) {
            frame_.otherCalls += cost;
        }
        if ((meter::left -= cost.count()) <= 0) [[unlikely]] {
            settle(work, cost, lastCall());
        }
    }
    void refillMeter();
    bool frameIsOver() const { return ending_ || now() >= frameDeadline_; }
    DeviceThread* nextToRun();
    void catchUp();
    void reschedule();
    Fiber& handOverTo(DeviceThread* thread);
    bool pollIfBusyWaiting();
    void giveWay();
    void idle();
    const Frame* endFrame();
    void dispatchEvents();
    void logUncaught();
    std::int64_t drawingCallsSoFar() const { return earlierDrawingCalls_ + frame_.calls; }

    static Machine* instance_;

    Display display_;
    Profile profile_;
    Millis clockAtStart_;
    std::vector<std::string> arguments_;
    Controls controls_;
    Storage storage_;
    Output output_;
    Observer* observer_ = nullptr;
    Observer* timeObserver_ = nullptr;
    std::function<SourceLine()> lineFinder_;
    SpinDetector spins_;

    Micros horizon_{};   ///< The time at which the meter will read zero.
    Micros nextCheck_{}; ///< When anything but the running thread next has a say.
    Micros limit_{};
    SourceLine lastCall_; ///< Of the running thread.
    Frame frame_;
    Frame endedFrame_;
    Micros frameDeadline_ = Frame::timeLimit;
    Micros busySince_{};
    bool cameToRest_ = false;
    std::int64_t earlierDrawingCalls_ = 0; ///< In the frames that have ended.
    std::optional<Ending> ending_;
    bool stopped_ = false;

    std::shared_ptr<Listener> focus_;
    /// Java lets `unregister()` be followed by more of the same method, so the Spotlet that has
    /// lost the focus is kept until the focus next changes hands.
    std::shared_ptr<Listener> formerFocus_;
    bool hasEventThread_ = false;
    DeviceThread* awaitingEvents_ = nullptr; ///< The event thread, while it has nothing to do.
    Fiber host_;
    DeviceThread* running_ = nullptr;
    Scheduler scheduler_;
};

/// The exception being handled, in words.
std::string describeCurrentException();

} // namespace palmkvm
