#pragma once

#include "device/fiber.hpp"
#include "device/observer.hpp"

#include <any>
#include <memory>
#include <vector>

namespace palmkvm {

enum class ThreadState : std::uint8_t { ready, polling, sleeping, blocked };

class Monitor;
struct DeviceThread;

/// Threads that wait for one thing, longest first.
using WaitList = std::vector<DeviceThread*>;

struct DeviceThread {
    static constexpr int normalPriority = 5;

    DeviceThread(ThreadId threadId, std::string threadName, std::function<void()> body, Fiber& host)
        : id(threadId), name(std::move(threadName)), fiber(std::move(body), host) {}

    ThreadId id;
    std::string name;
    int priority = normalPriority; ///< Scales the time slice, and nothing else.
    ThreadState state = ThreadState::ready;
    Micros wakeAt = never;
    WaitList* waitingIn = nullptr;
    const Monitor* awaitedLock = nullptr; ///< While it is blocked in Monitor::enter.
    /// The count of drawing calls when it last read the clock or yielded, unless it has been woken
    /// since.
    std::optional<std::int64_t> drawnAtLastPoll;
    SourceLine lastCall;
    int libraryNesting = 0; ///< For the Java machine: C++ calls that are inside each other.
    std::any apiObject;     ///< The API's Thread that stands for this one.
    Fiber fiber;
};

/// Decides which thread runs: a fixed round robin with time slices. It neither keeps time nor
/// switches; the Machine does both.
class Scheduler {
public:
    static constexpr std::size_t threadLimit = 512;

    DeviceThread& add(std::string name, std::function<void()> body, Fiber& host);
    void removeCurrent();

    const std::vector<std::unique_ptr<DeviceThread>>& threads() const { return threads_; }
    bool hasCurrent() const { return current_ != nullptr; }
    DeviceThread& current() const { return *current_; }

    /// The thread to run: the current one until it waits or its slice is spent. Null when all
    /// wait. Asking twice at one time gives the same answer.
    DeviceThread* choose(Micros now) {
        return now < turnEnd() ? current_ : ready_ == 0 ? nullptr : chooseNext(now);
    }
    /// A thread keeps its turn past its slice for as long as no other wants one.
    Micros turnEnd() const { return ready_ + polling_ > 1 || sliceEnd_ == 0us ? sliceEnd_ : never; }

    /// These end the current thread's turn. A polling thread keeps getting turns, but only while
    /// some other thread has work to do.
    void yield() { sliceEnd_ = {}; }
    void poll();
    void sleep(Micros until);
    void block(WaitList& list, Micros until);
    /// Until `wake`.
    void block();

    /// Not for one that is polling.
    void wake(DeviceThread& thread);
    void wakeFirst(WaitList& list);
    void wakeAll(WaitList& list);
    void wakeSleepers(Micros now) {
        if (now >= nextWake_) {
            wakeDue(now);
        }
    }
    void wakePollers();

    bool anyReady() const { return ready_ != 0; }
    bool anyPolling() const { return polling_ != 0; }
    /// No later than the first sleeper's time.
    Micros nextWake() const { return nextWake_; }

private:
    DeviceThread* chooseNext(Micros now);
    void wait(ThreadState state, Micros until);
    void wakeDue(Micros now);

    std::vector<std::unique_ptr<DeviceThread>> threads_;
    DeviceThread* current_ = nullptr;
    std::size_t next_ = 0;
    int ready_ = 0;
    int polling_ = 0;
    int added_ = 0;
    Micros sliceEnd_{};
    Micros nextWake_ = never;
};

} // namespace palmkvm
