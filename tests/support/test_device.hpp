#pragma once

#include "device/machine.hpp"
#include "device/sanitizer.hpp"

namespace palmkvm::test {

/// A stopped program is never unwound, so what it allocates in this scope is not counted as leaked.
#ifdef PALMKVM_ASAN
using WrittenOff = __lsan::ScopedDisabler;
#else
struct [[maybe_unused]] WrittenOff {};
#endif

/// A drawing call as the tests see it.
struct Call : DrawCall {
    std::string string; ///< What drawString drew.
    Micros time{};
};

struct ObservedFrame : Frame {
    std::vector<Call> drawn;
    int bitmapWrites = 0;
};

/// A device in the test's own process, running a function as its program's main.
class TestDevice : Observer {
public:
    explicit TestDevice(std::function<void()> main, const Start& start = {}, KeyRepeat repeat = {},
                        const Raster& raster = rasterVariants().front());
    ~TestDevice() override;
    TestDevice(const TestDevice&) = delete;
    TestDevice& operator=(const TestDevice&) = delete;

    /// Runs one frame. Throws if the program has ended, or has not caught an exception.
    const ObservedFrame& step();
    /// These run whole frames, and stop early if the program ends.
    void runFor(Micros time);
    void runToEnd() { runFor(1h); }

    /// Input arrives at the next tick, or at a later time of the caller's.
    void input(input::Action action, Millis at = {});
    void press(Button button) { input(input::Press{button}); }
    void release(Button button) { input(input::Release{button}); }
    void tap(Button button);
    void tap(Point at);
    void type(std::string_view utf8);

    /// Has uncaught exceptions go to `uncaught` in place of failing the test.
    void allowUncaught() { uncaughtAllowed_ = true; }
    std::string printed() { return logged(LogLine::Kind::printed); }
    std::string uncaught() { return logged(LogLine::Kind::uncaught); }

    bool ended() const { return machine_->ending().has_value(); }
    const Surface& screen() const { return machine_->display().screen(); }
    Machine& machine() { return *machine_; }

private:
    void drew(const DrawCall& call) override;
    void wrote(const WordWrite& write) override;
    std::string logged(LogLine::Kind kind);

    std::int64_t heapBefore_;
    std::unique_ptr<Machine> machine_;
    ObservedFrame frame_;
    bool uncaughtAllowed_ = false;
};

/// Runs a program to its end and gives its last screen.
Surface screenOf(std::function<void()> main);

/// Part of a surface as rows of '#' and '.', each ending in a line feed.
std::string picture(const Surface& surface, Rect area = screenBounds);

} // namespace palmkvm::test
