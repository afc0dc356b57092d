#pragma once

#include "device/scheduler.hpp"

namespace palmkvm {

class Machine;

/// A Java object's lock and wait set. Each call acts for the running thread and is free of charge.
/// The calls do not insist on the lock: a caller that does asks `heldByCaller` first. A Monitor
/// must outlive its waiting threads.
class Monitor {
public:
    Monitor() = default;
    Monitor(const Monitor&) = delete;
    Monitor& operator=(const Monitor&) = delete;

    /// Blocks while another thread holds the lock. It may be taken again by its holder.
    void enter(Machine& machine) { enter(machine, 1); }
    /// For the holder.
    void leave(Machine& machine) { leave(machine, 1); }
    /// Lets go of the lock, if held, until a notify or until `period` (0: for ever) has passed.
    void wait(Machine& machine, Millis period);
    void notify(Machine& machine);
    void notifyAll(Machine& machine);

    bool heldByCaller(const Machine& machine) const;
    std::optional<ThreadId> owner() const { return owner_; }

private:
    void enter(Machine& machine, int times);
    void leave(Machine& machine, int times);

    std::optional<ThreadId> owner_;
    int depth_ = 0;
    WaitList entering_;
    WaitList waiting_;
};

} // namespace palmkvm
