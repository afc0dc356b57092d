#include "runtime.hpp"

#include "device/monitor.hpp"

#include <kvm/boxing.hpp>

namespace kvm {

using detail::machine;

Object::~Object() {
    delete monitor_;
}

void detail::payForCall(Site site) {
    chargeCall(site);
}

int detail::nextIdentityHash() {
    static std::uint32_t count = 0;
    return static_cast<int>(++count * 0x9E3779B1U >> 1 | 1U);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): as a port's subclass will declare it
bool detail::ObjectMethods::equals(Ref<Object> other) {
    return other == static_cast<Object*>(this);
}

int detail::ObjectMethods::hashCode() {
    int& hash = static_cast<Object*>(this)->identityHash_;
    if (hash == 0) {
        hash = nextIdentityHash();
    }
    return hash;
}

String detail::ObjectMethods::toString() {
    const auto hash = static_cast<std::uint32_t>(hashCode());
    return fmt::format("{}@{:x}", javaName(classOf(*static_cast<Object*>(this))), hash);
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

void Object::wait(std::int64_t millis, int nanos, Site site) {
    if (nanos < 0 || nanos > 999'999) {
        detail::raise<IllegalArgumentException>("a wait with {} nanoseconds", nanos);
    }
    const bool roundsUp =
        millis == 0 ? nanos > 0 : millis > 0 && millis < INT64_MAX && nanos >= 500'000;
    wait(roundsUp ? millis + 1 : millis, site);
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
