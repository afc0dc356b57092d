#include "device/machine.hpp"

#include "device/heap.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace palmkvm {

// With no machine, arrays are free: a game's rules can be tested on their own.
std::int64_t meter::left = 1;
std::int64_t meter::arrayCost = 0;
bool meter::watched = false;

Machine* Machine::instance_ = nullptr;

namespace {

Raster rasterFor(const Profile& profile, Raster raster) {
    if (profile.losesOrAndCopies) {
        for (const CopyMode mode : {CopyMode::bitOr, CopyMode::bitAnd}) {
            raster.copiers[static_cast<std::size_t>(mode)].fill([](auto...) {});
        }
    }
    return raster;
}

} // namespace

std::string describeCurrentException() {
    try {
        throw;
    } catch (const std::exception& exception) {
        return exception.what();
    } catch (...) {
        return "an exception that is not a Throwable";
    }
}

Machine::Machine(const Start& start, KeyRepeat repeat, std::function<void()> main,
                 const Raster& raster)
    : display_(rasterFor(start.profile, raster)), profile_(start.profile),
      clockAtStart_(start.clock), arguments_(start.arguments), controls_(repeat, storage_),
      storage_(start.databases) {
    if (instance_ != nullptr) {
        throw std::logic_error("a process runs one Machine at a time");
    }
    instance_ = this;
    meter::left = 0;
    meter::arrayCost = profile_.costs.array.count();
    startThread("main", std::move(main));
}

Machine::~Machine() {
    instance_ = nullptr;
    meter::left = 1;
    meter::arrayCost = 0;
    meter::watched = false;
}

void Machine::setObserver(Observer* observer) {
    observer_ = observer;
    timeObserver_ = observer != nullptr && observer->countsTime() ? observer : nullptr;
    meter::watched = observer != nullptr;
    refillMeter();
}

// ---- The host's side ----

const Frame* Machine::run(Micros limit) {
    limit_ = limit == never ? never : tickAtOrAfter(limit);
    if (stopped_) {
        return nullptr;
    }
    // The threads pass the turn among themselves. It comes back when the host is due, with none of
    // them running, or from one that has finished.
    while (DeviceThread* thread = nextToRun()) {
        host_.switchTo(handOverTo(thread));
        if (running_ == nullptr) {
            break;
        }
        running_ = nullptr;
        scheduler_.removeCurrent();
    }
    return frameIsOver() ? endFrame() : nullptr;
}

/// Lets time pass until some thread can run. Null once the host is to have its turn.
DeviceThread* Machine::nextToRun() {
    for (;; idle()) {
        catchUp();
        if (frameIsOver() || now() >= limit_) {
            return nullptr;
        }
        if (DeviceThread* thread = scheduler_.choose(now())) {
            return thread;
        }
    }
}

void Machine::catchUp() {
    controls_.catchUp(now());
    scheduler_.wakeSleepers(now());
    if (controls_.hasEvents()) {
        if (awaitingEvents_ != nullptr) {
            scheduler_.wake(*std::exchange(awaitingEvents_, nullptr));
        }
        if (!hasEventThread_) {
            controls_.dropEvents();
        }
    }
    if (controls_.userLeft() && !ending_) {
        ending_ = Ending::userLeft;
    }
}

/// Makes ready for the turn of a thread, or for null, of the host.
Fiber& Machine::handOverTo(DeviceThread* thread) {
    if (running_ != nullptr) {
        running_->lastCall = lastCall();
    }
    running_ = thread;
    if (thread == nullptr) {
        return host_;
    }
    noteCall(thread->lastCall);
    refillMeter();
    return thread->fiber;
}

/// Sets the meter to run out at the next time that anything can change. For an observer that
/// counts time, and where calls are free, that is at once.
void Machine::refillMeter() {
    const Micros time = now();
    nextCheck_ = std::min(
        {scheduler_.turnEnd(), scheduler_.nextWake(), controls_.nextDue(), frameDeadline_, limit_});
    horizon_ = timeObserver_ != nullptr || profile_.costs.call == 0us ? time : nextCheck_;
    meter::left = (horizon_ - time).count();
}

/// Every thread is waiting, so the clock jumps.
void Machine::idle() {
    if (!focus_ && scheduler_.threads().size() == (awaitingEvents_ != nullptr ? 1 : 0)) {
        ending_ = Ending::finished;
        return;
    }
    const Micros from = now();
    if (frame_.calls != 0) {
        frameDeadline_ = std::max(from, tickAfter(frame_.start));
        cameToRest_ = true;
    }
    const Micros to = std::min(quietUntil(), limit_);
    horizon_ += to - from;
    frame_.waiting += to - from;
    frame_.longestStall = std::max(frame_.longestStall, from - busySince_);
    busySince_ = to;
    if (scheduler_.anyPolling() && to >= tickAfter(from)) {
        scheduler_.wakePollers();
    }
}

Micros Machine::asleepUntil() const {
    if (scheduler_.anyReady()) {
        return now();
    }
    return std::min({scheduler_.nextWake(), frameDeadline_,
                     scheduler_.anyPolling() ? tickAfter(now()) : never});
}

const Frame* Machine::endFrame() {
    earlierDrawingCalls_ = drawingCallsSoFar();
    endedFrame_ = frame_;
    endedFrame_.end = now();
    endedFrame_.longestStall = std::max(frame_.longestStall, now() - busySince_);
    endedFrame_.heapUsed = static_cast<int>(heap().used);
    endedFrame_.objectBytes = static_cast<int>(heap().objectBytes);
    endedFrame_.cutShort = endedFrame_.calls != 0 && !cameToRest_ && !ending_;
    frame_ = {.number = frame_.number + 1, .start = now()};
    frameDeadline_ = now() + Frame::timeLimit;
    cameToRest_ = false;
    stopped_ = ending_.has_value();
    return &endedFrame_;
}

// ---- The program's side ----

void Machine::settle(Work work, Micros cost, SourceLine at) {
    if (timeObserver_ != nullptr) {
        timeObserver_->spent(work, cost, at);
    }
    checkIn(at);
}

void Machine::checkIn(SourceLine at) {
    if (profile_.costs.call == 0us && spins_.step(now(), at)) {
        giveWay();
    } else if (now() >= nextCheck_) {
        reschedule();
    }
}

void Machine::reschedule() {
    Fiber& own = running_->fiber;
    if (DeviceThread* const next = nextToRun(); next != running_) {
        own.switchTo(handOverTo(next));
    } else {
        refillMeter();
    }
}

void Machine::spend(Micros time, SourceLine at, Work work) {
    if (profile_.costs.call == 0us) {
        chargeCall(at);
    }
    while (time > 0us) {
        const Micros piece = std::min(time, std::max(nextCheck_ - now(), 0us));
        time -= piece;
        noteCall(at);
        charge(work, piece);
    }
}

/// A thread that reads the clock or yields twice, with no drawing between, is only waiting.
bool Machine::pollIfBusyWaiting() {
    if (std::exchange(running_->drawnAtLastPoll, drawingCallsSoFar()) != drawingCallsSoFar()) {
        return false;
    }
    scheduler_.poll();
    reschedule();
    return true;
}

Millis Machine::readClock(SourceLine at) {
    chargeCall(at);
    pollIfBusyWaiting();
    return clock();
}

void Machine::yield(SourceLine at) {
    chargeCall(at);
    giveWay();
}

void Machine::giveWay() {
    if (!pollIfBusyWaiting()) {
        scheduler_.yield();
        reschedule();
    }
}

Micros Machine::deadlineIn(Millis period) const {
    constexpr Millis forEver = std::chrono::years{100};
    return tickAtOrAfter(tickBefore(now()) + std::min(period, forEver));
}

void Machine::sleep(Millis period, SourceLine at) {
    const Micros until = deadlineIn(period);
    chargeCall(at);
    scheduler_.sleep(until);
    reschedule();
}

void Machine::block(WaitList& list, Micros until) {
    scheduler_.block(list, until);
    reschedule();
}

void Machine::wakeFirst(WaitList& list) {
    scheduler_.wakeFirst(list);
    refillMeter();
}

void Machine::wakeAll(WaitList& list) {
    scheduler_.wakeAll(list);
    refillMeter();
}

void Machine::exit(int status) {
    noteEffect(EffectKind::exit, [&] { return fmt::format("System.exit({})", status); });
    if (status != 0) {
        const std::string place = lastCall().text();
        reportFault(fmt::format("The program exited with status {}{}{}\n", status,
                                place.empty() ? "" : " at ", place),
                    "exit status");
    }
    ending_ = Ending::exited;
    Fiber& own = running_->fiber;
    own.switchTo(handOverTo(nullptr));
    std::abort(); // an ended machine resumes no thread
}

DeviceThread& Machine::startThread(std::string name, std::function<void()> body) {
    DeviceThread& thread = scheduler_.add(
        std::move(name),
        [this, body = std::move(body)]() mutable {
            guarded(body);
            // The program's destructors may call the API, so they must run on its own stack.
            body = nullptr;
            running_->apiObject.reset();
        },
        host_);
    refillMeter();
    return thread;
}

void Machine::setFocus(std::shared_ptr<Listener> listener) {
    if (!std::exchange(hasEventThread_, true)) {
        startThread("events", [this] { dispatchEvents(); });
    }
    focus_.swap(listener);
    if (listener) {
        formerFocus_.swap(listener);
    }
}

void Machine::dispatchEvents() {
    for (;;) {
        while (!controls_.hasEvents()) {
            awaitingEvents_ = running_;
            scheduler_.block();
            reschedule();
        }
        const Event event = controls_.take();
        if (const std::shared_ptr<Listener> listener = focus_) {
            running_->drawnAtLastPoll.reset();
            noteCall({}); // the last handler's calls say nothing of this one
            guarded([&] { listener->handle(event); });
        }
    }
}

void Machine::logUncaught() {
    const std::string place = lastCall().text();
    const std::string cause = describeCurrentException();
    reportFault(fmt::format("Uncaught in thread \"{}\"{}{}: {}\n", running_->name,
                            place.empty() ? "" : ", last call at ", place, cause),
                cause);
}

SourceLine Machine::callerInProgram() const {
    const SourceLine found = lineFinder_ ? lineFinder_() : SourceLine();
    return found.file != nullptr ? found : lastCall_;
}

void Machine::reportFault(std::string text, std::string_view cause) {
    noteEffect(EffectKind::fault, [&] { return cause; });
    log(LogLine::Kind::uncaught, std::move(text));
    ++frame_.exceptions;
}

void Machine::log(LogLine::Kind kind, std::string text) {
    if (kind == LogLine::Kind::printed) {
        noteEffect(EffectKind::print, [&] { return std::string_view(text); });
    }
    output_.log.push_back({now(), kind, std::move(text)});
}

} // namespace palmkvm
