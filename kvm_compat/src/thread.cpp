#include "runtime.hpp"

#include <kvm/thread.hpp>

namespace kvm {

using detail::machine;
using palmkvm::DeviceThread;

/// Ties a Thread to the device's thread, which owns this, for as long as that runs.
class Thread::Running {
public:
    static void tie(Thread* thread, DeviceThread& device) {
        device.apiObject = std::make_shared<Running>(thread, device);
    }
    static Ref<Thread> threadOf(const DeviceThread& device) {
        return std::any_cast<const std::shared_ptr<Running>&>(device.apiObject)->thread_;
    }

    Running(Thread* thread, DeviceThread& device) : thread_(thread), device_(device) {
        thread->running_ = this;
        thread->started_ = true;
        setPriority(thread->priority_);
    }
    ~Running() {
        thread_->running_ = nullptr;
        if (palmkvm::Machine* const running = palmkvm::Machine::instance()) {
            running->wakeAll(joiners_);
        }
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;

    void setPriority(int priority) { device_.priority = priority; }
    void awaitEnd() { machine().block(joiners_); }

private:
    Ref<Thread> thread_;
    DeviceThread& device_;
    palmkvm::WaitList joiners_;
};

Thread::Thread(Ref<Runnable> target) : target_(std::move(target)) {
    palmkvm::Machine* const running = palmkvm::Machine::instance();
    if (running != nullptr && running->scheduler().hasCurrent()) {
        priority_ = running->scheduler().current().priority;
    }
}

String detail::ThreadMethods::toString() {
    return fmt::format("Thread[@{},{}]", hashCode(), static_cast<Thread*>(this)->priority_);
}

void Thread::run() {
    if (target_) {
        target_->run();
    }
}

void Thread::start(Site site) {
    machine().noteCall(detail::lineOf(site));
    if (started_) {
        detail::raise<IllegalThreadStateException>("this Thread has been started before");
    }
    if (machine().scheduler().threads().size() >= palmkvm::Scheduler::threadLimit) {
        detail::raise<OutOfMemoryError>("too many threads: {} are running, which is the limit",
                                        palmkvm::Scheduler::threadLimit);
    }
    const Runnable& named = target_ ? *target_ : *this;
    Running::tie(this, machine().startThread(detail::className(typeid(named)), [this] { run(); }));
    detail::chargeCall(site);
}

void Thread::join(Site site) {
    const Ref<Thread> alive = this;
    if (isAlive(site)) {
        running_->awaitEnd();
    }
}

bool Thread::isAlive(Site site) const {
    detail::chargeCall(site);
    return running_ != nullptr;
}

void Thread::setPriority(int priority, Site site) {
    if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
        detail::raise<IllegalArgumentException>("priority {} is outside 1 to 10", priority);
    }
    priority_ = priority;
    if (running_ != nullptr) {
        running_->setPriority(priority);
    }
    detail::chargeCall(site);
}

int Thread::getPriority(Site site) const {
    detail::chargeCall(site);
    return priority_;
}

void Thread::sleep(std::int64_t millis, Site site) {
    if (millis < 0) {
        machine().noteCall(detail::lineOf(site));
        detail::raise<IllegalArgumentException>("a sleep of {} ms", millis);
    }
    if (millis == 0) {
        machine().yield(detail::lineOf(site));
    } else {
        machine().sleep(palmkvm::Millis{millis}, detail::lineOf(site));
    }
}

void Thread::yield(Site site) {
    machine().yield(detail::lineOf(site));
}

Ref<Thread> Thread::currentThread(Site site) {
    detail::chargeCall(site);
    DeviceThread& current = machine().scheduler().current();
    if (!current.apiObject.has_value()) { // main and the event thread get theirs when asked
        Running::tie(make<Thread>().get(), current);
    }
    return Running::threadOf(current);
}

int Thread::activeCount(Site site) {
    detail::chargeCall(site);
    return static_cast<int>(machine().scheduler().threads().size());
}

} // namespace kvm
