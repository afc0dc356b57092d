#include "runtime.hpp"

#include <kvm/object.hpp>

#include <cstring>

namespace kvm {

/// An object's lock and wait set, made when it first needs either.
struct detail::Monitor {
    bool heldByCaller() const { return owner == machine().scheduler().current().id; }

    void enter(int times) {
        if (!owner) {
            owner = machine().scheduler().current().id;
        } else if (!heldByCaller()) {
            machine().block(entering);
        }
        depth += times;
    }

    /// The lock goes straight to the next in line, or a loop that retakes it would starve them.
    void leave(int times) {
        depth -= times;
        if (depth == 0) {
            owner = entering.empty() ? std::nullopt : std::optional(entering.front()->id);
            machine().wakeFirst(entering);
        }
    }

    std::optional<palmkvm::ThreadId> owner;
    int depth = 0;
    palmkvm::WaitList entering;
    palmkvm::WaitList waiting;
};

using detail::machine;

Object::~Object() {
    delete monitor_;
}

void* Object::operator new(std::size_t size) {
    return std::memset(::operator new(size), 0, size);
}

void Object::operator delete(void* memory) {
    ::operator delete(memory);
}

detail::Monitor& Object::monitor() {
    if (monitor_ == nullptr) {
        monitor_ = new detail::Monitor;
    }
    return *monitor_;
}

void Object::wait(std::int64_t millis, Site site) {
    if (millis < 0) {
        detail::raise<IllegalArgumentException>("a wait of {} ms", millis);
    }
    const Ref<Object> alive = this;
    detail::Monitor& lock = monitor();
    const int held = lock.heldByCaller() ? lock.depth : 0;
    if (held > 0) {
        lock.leave(held);
    }
    machine().noteCall(detail::lineOf(site));
    machine().block(lock.waiting,
                    millis == 0 ? palmkvm::never : machine().deadlineIn(palmkvm::Millis{millis}));
    if (held > 0) {
        lock.enter(held);
    }
    detail::chargeCall(site);
}

void Object::notify(Site site) {
    machine().wakeFirst(monitor().waiting);
    detail::chargeCall(site);
}

void Object::notifyAll(Site site) {
    machine().wakeAll(monitor().waiting);
    detail::chargeCall(site);
}

Synchronized::Synchronized(Ref<Object> object, Site site) : object_(std::move(object)) {
    detail::chargeCall(site);
    object_->monitor().enter(1);
}

Synchronized::~Synchronized() {
    object_->monitor().leave(1);
}

} // namespace kvm
