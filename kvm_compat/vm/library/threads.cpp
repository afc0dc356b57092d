#include "vm/library/subclasses.hpp"

#include "device/machine.hpp"

#include <kvm/thread.hpp>

namespace palmkvm::vm {
namespace {

using kvm::Runnable, kvm::Thread;

struct RunnableAdapter : Adapter<Runnable> {
    void run() override {
        nameThreadAfter(*javaObject());
        callJava("void run()");
    }
};

} // namespace

void nameThreadAfter(const JavaObject& runnable) {
    const Program& program = Program::current();
    if (program.runningThread() == nullptr) {
        const std::string& name = runnable.type->file.name;
        program.machine.scheduler().current().name = name.substr(name.rfind('/') + 1);
    }
}

void bindThreads(Library& library) {
    // clang-format off
    library.addInterface<Runnable, RunnableAdapter>("interface java.lang.Runnable", {{"void run()"}});
    library.add<Thread>("class java.lang.Thread implements Runnable", {
        {"static final int MIN_PRIORITY", Thread::MIN_PRIORITY},
        {"static final int NORM_PRIORITY", Thread::NORM_PRIORITY},
        {"static final int MAX_PRIORITY", Thread::MAX_PRIORITY},
        {"Thread()", construct<ThreadPeer<Thread>>},
        {"Thread(Runnable)", construct<ThreadPeer<Thread>, Ref<Runnable>>},
        {"static int activeCount()", Thread::activeCount},
        {"static Thread currentThread()", Thread::currentThread},
        {"final int getPriority()", &Thread::getPriority},
        {"final boolean isAlive()", &Thread::isAlive},
        {"final void join() throws InterruptedException", &Thread::join},
        {"void run()", &Thread::run},
        {"final void setPriority(int)", &Thread::setPriority},
        {"static void sleep(long) throws InterruptedException", Thread::sleep},
        {"void start()", &Thread::start},
        {"String toString()", &kvm::detail::ThreadMethods::toString},
        {"static void yield()", Thread::yield},
    });
    // clang-format on
}

} // namespace palmkvm::vm
