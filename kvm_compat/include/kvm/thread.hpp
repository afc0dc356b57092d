#pragma once

#include <kvm/references.hpp>
#include <kvm/string.hpp>

namespace kvm {

class Thread;

class Runnable : public virtual Object {
public:
    virtual void run() = 0;
};

// Arranged as ObjectMethods is, so that a game's Thread may declare a `toString() const`.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"
namespace detail {
class ThreadMethods : public Runnable {
public:
    /// Has its hash code and priority.
    String toString() override;

private:
    friend class kvm::Thread;
    ThreadMethods() = default;
};
} // namespace detail
#pragma GCC diagnostic pop

/// Threads run one at a time, in a fixed round robin, and change over only inside API calls: a
/// loop that waits for another thread must make one, such as `Thread::yield()`.
class Thread : public detail::ThreadMethods {
    struct Unrelated;

public:
    static constexpr int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;

    /// It has its maker's priority.
    Thread() : Thread(nullptr) {}
    explicit Thread(Ref<Runnable> target);
    Thread(const Thread&) = delete;
    Thread& operator=(const Thread&) = delete;

    void run() override;
    /// A running Thread stays alive. Throws OutOfMemoryError where 512 are running already.
    void start(Site site = Site::here());
    void join(Site site = Site::here());
    bool isAlive(Site site = Site::here()) const;
    /// A priority scales the time slice, which is 10 ms at NORM_PRIORITY, and does nothing else.
    void setPriority(int priority, Site site = Site::here());
    int getPriority(Site site = Site::here()) const;

    /// Ends at the first 10 ms tick at which the clock has moved on by `millis`.
    static void sleep(std::int64_t millis, Site site = Site::here());
    static void yield(Site site = Site::here());
    static Ref<Thread> currentThread(Site site = Site::here());
    static int activeCount(Site site = Site::here());

    using ThreadMethods::toString;
    void toString(Unrelated&) = delete;
    void visitReferences(ReferenceVisitor& visit) override { visit(target_); }

private:
    friend ThreadMethods;
    class Running;

    Ref<Runnable> target_;
    Running* running_ = nullptr;
    int priority_ = NORM_PRIORITY;
    bool started_ = false;
};

} // namespace kvm
