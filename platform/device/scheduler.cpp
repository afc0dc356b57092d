#include "device/scheduler.hpp"

#include <utility>

namespace palmkvm {

DeviceThread& Scheduler::add(std::string name, std::function<void()> body, Fiber& host) {
    threads_.push_back(
        std::make_unique<DeviceThread>(ThreadId{added_++}, std::move(name), std::move(body), host));
    ++ready_;
    return *threads_.back();
}

void Scheduler::removeCurrent() {
    threads_.erase(threads_.begin() + static_cast<std::ptrdiff_t>(--next_));
    current_ = nullptr;
    --ready_;
    yield();
}

DeviceThread* Scheduler::chooseNext(Micros now) {
    do {
        if (next_ == threads_.size()) {
            next_ = 0;
        }
        current_ = threads_[next_++].get();
    } while (current_->state > ThreadState::polling);
    if (current_->state == ThreadState::polling) {
        --polling_;
        ++ready_;
        current_->state = ThreadState::ready;
    }
    sliceEnd_ = now + tick / DeviceThread::normalPriority * current_->priority;
    return current_;
}

void Scheduler::poll() {
    wait(ThreadState::polling, never);
    ++polling_;
}

void Scheduler::sleep(Micros until) {
    wait(ThreadState::sleeping, until);
}

void Scheduler::block(WaitList& list, Micros until) {
    wait(ThreadState::blocked, until);
    list.push_back(current_);
    current_->waitingIn = &list;
}

void Scheduler::block() {
    wait(ThreadState::blocked, never);
}

void Scheduler::wait(ThreadState state, Micros until) {
    current_->state = state;
    current_->wakeAt = until;
    nextWake_ = std::min(nextWake_, until);
    --ready_;
    yield();
}

void Scheduler::wake(DeviceThread& thread) {
    if (thread.waitingIn != nullptr) {
        std::erase(*std::exchange(thread.waitingIn, nullptr), &thread);
    }
    thread.drawnAtLastPoll.reset();
    thread.state = ThreadState::ready;
    thread.wakeAt = never;
    ++ready_;
}

void Scheduler::wakeFirst(WaitList& list) {
    if (!list.empty()) {
        wake(*list.front());
    }
}

void Scheduler::wakeAll(WaitList& list) {
    while (!list.empty()) {
        wake(*list.back());
    }
}

void Scheduler::wakeDue(Micros now) {
    Micros next = never;
    for (const auto& thread : threads_) {
        if (thread->wakeAt <= now) {
            wake(*thread);
        }
        next = std::min(next, thread->wakeAt);
    }
    nextWake_ = next;
}

void Scheduler::wakePollers() {
    for (const auto& thread : threads_) {
        if (thread->state == ThreadState::polling) {
            --polling_;
            wake(*thread);
        }
    }
}

} // namespace palmkvm
