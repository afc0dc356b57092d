#include "device/monitor.hpp"

#include "device/machine.hpp"

#include <fmt/format.h>

namespace palmkvm {
namespace {

const DeviceThread* holderOfAwaitedLock(const DeviceThread& thread, const Scheduler& scheduler) {
    for (const auto& each : scheduler.threads()) {
        // One that has just been handed the lock still names it.
        if (thread.awaitedLock != nullptr && thread.awaitedLock->owner() == each->id &&
            each.get() != &thread) {
            return each.get();
        }
    }
    return nullptr;
}

/// The report, if the caller's wait closes a ring of threads that each hold the next one's lock.
std::string deadlockThrough(const DeviceThread& caller, const Machine& machine) {
    std::vector<const DeviceThread*> ring{&caller};
    for (const DeviceThread* holder = nullptr;
         (holder = holderOfAwaitedLock(*ring.back(), machine.scheduler())) != &caller;) {
        if (holder == nullptr || ring.size() > machine.scheduler().threads().size()) {
            return {};
        }
        ring.push_back(holder);
    }
    std::string text = "Deadlock: ";
    for (const DeviceThread* thread : ring) {
        text += fmt::format("thread \"{}\" waits at {} for a lock held by ", thread->name,
                            (thread == &caller ? machine.lastCall() : thread->lastCall).text());
    }
    return text + "the first\n";
}

} // namespace

bool Monitor::heldByCaller(const Machine& machine) const {
    return owner_ == machine.scheduler().current().id;
}

void Monitor::enter(Machine& machine, int times) {
    DeviceThread& caller = machine.scheduler().current();
    if (!owner_) {
        owner_ = caller.id;
    } else if (owner_ != caller.id) {
        caller.awaitedLock = this;
        if (const std::string ring = deadlockThrough(caller, machine); !ring.empty()) {
            machine.reportFault(ring, "deadlock");
        }
        machine.block(entering_);
        caller.awaitedLock = nullptr;
    }
    depth_ += times;
}

/// The lock goes straight to the next in line, or a loop that retakes it would starve them.
void Monitor::leave(Machine& machine, int times) {
    depth_ -= times;
    if (depth_ == 0) {
        owner_ = entering_.empty() ? std::nullopt : std::optional(entering_.front()->id);
        machine.wakeFirst(entering_);
    }
}

void Monitor::wait(Machine& machine, Millis period) {
    const int held = heldByCaller(machine) ? depth_ : 0;
    if (held > 0) {
        leave(machine, held);
    }
    machine.block(waiting_, period == 0ms ? never : machine.deadlineIn(period));
    if (held > 0) {
        enter(machine, held);
    }
}

void Monitor::notify(Machine& machine) {
    machine.wakeFirst(waiting_);
}

void Monitor::notifyAll(Machine& machine) {
    machine.wakeAll(waiting_);
}

} // namespace palmkvm
