#include "device/monitor.hpp"

#include "device/machine.hpp"

namespace palmkvm {

bool Monitor::heldByCaller(const Machine& machine) const {
    return owner_ == machine.scheduler().current().id;
}

void Monitor::enter(Machine& machine, int times) {
    DeviceThread& caller = machine.scheduler().current();
    if (!owner_) {
        owner_ = caller.id;
    } else if (owner_ != caller.id) {
        caller.awaitedLock = this;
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
