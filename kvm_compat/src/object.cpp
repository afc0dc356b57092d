#include "runtime.hpp"

#include "device/monitor.hpp"

#include <kvm/object.hpp>

#include <cstring>

namespace kvm {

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

palmkvm::Monitor& Object::monitor() {
    if (monitor_ == nullptr) {
        monitor_ = new palmkvm::Monitor;
    }
    return *monitor_;
}

void Object::wait(std::int64_t millis, Site site) {
    if (millis < 0) {
        detail::raise<IllegalArgumentException>("a wait of {} ms", millis);
    }
    const Ref<Object> alive = this;
    machine().noteCall(detail::lineOf(site));
    monitor().wait(machine(), palmkvm::Millis{millis});
    detail::chargeCall(site);
}

void Object::notify(Site site) {
    monitor().notify(machine());
    detail::chargeCall(site);
}

void Object::notifyAll(Site site) {
    monitor().notifyAll(machine());
    detail::chargeCall(site);
}

Synchronized::Synchronized(Ref<Object> object, Site site) : object_(std::move(object)) {
    detail::chargeCall(site);
    object_->monitor().enter(machine());
}

Synchronized::~Synchronized() {
    object_->monitor().leave(machine());
}

} // namespace kvm
