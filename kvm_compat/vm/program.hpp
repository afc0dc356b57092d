#pragma once

// A running Java program: its classes, objects and threads. A process has one at a time.

#include "vm/class_loader.hpp"
#include "vm/collector.hpp"
#include "vm/java_thread.hpp"

#include <kvm/hooks.hpp>

namespace palmkvm {
class Machine;
class Monitor;
} // namespace palmkvm

namespace palmkvm::vm {

class Program {
public:
    Program(Archive files, Machine& device);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// Null if there is none.
    static Program* loaded() { return current_; }
    static Program& current() { return *current_; }

    /// With no cost, `compare` runs a program's own computation in no time. It is then counted in
    /// bytecodes instead, so that a loop which is only waiting can be made to yield.
    bool bytecodesAreFree() const { return deviceCost_ == 0; }
    int bytecodeCost() const { return bytecodesAreFree() ? 1 : deviceCost_; }

    // ---- Running code. Each of these may let other threads run, and may throw. ----

    /// Verifies a class and runs its static initialiser, if that is still to be done. False while
    /// the calling thread is in the middle of doing so.
    bool initialise(JavaClass& type);
    /// Sets its `entry`.
    void prepare(JavaMethod& method);
    /// The caller must keep the objects among the arguments alive.
    Slot invoke(JavaMethod& method, std::span<Slot> arguments);
    /// Class.forName and Class.newInstance.
    JavaClass& classNamed(const kvm::String& name);
    JavaObject& newInstance(JavaClass& type, const JavaClass& caller);

    // ---- Objects ----

    JavaObject& newString(kvm::String text);
    JavaObject& intern(const std::u16string& text);
    JavaObject& classObjectOf(JavaClass& type);
    /// For a class such as Graphics.
    JavaObject& soleInstanceOf(JavaClass& type);
    /// It is made when it is first needed.
    kvm::Object& peerOf(JavaObject& object) {
        return object.peer != nullptr ? *object.peer : makeProxy(object);
    }
    Monitor& monitorOf(JavaObject& object);

    // ---- Threads ----

    /// Null unless the device's running thread is inside Java code.
    JavaThread* runningThread() const;
    JavaThread* threadWithId(ThreadId id) const;
    /// They nest.
    JavaThread& enterJava();
    void leaveJava(JavaThread& thread);

    Machine& machine;
    const Archive archive;
    ClassLoader loader{archive};

private:
    void runInitialiser(JavaClass& type);
    kvm::Object& makeProxy(JavaObject& object);
    void markRoots(const Collector::Mark& mark);

    static Program* current_;

    int deviceCost_;
    kvm::detail::ProgramHooks formerHooks_;
    std::vector<std::unique_ptr<JavaThread>> threads_, spareThreads_;
    std::unordered_map<std::u16string, JavaObject*> literals_;
    std::unordered_map<const JavaClass*, JavaObject*> soleInstances_;

public:
    /// Last, so that objects go before their classes.
    Collector collector{[this](const Collector::Mark& mark) { markRoots(mark); }};
};

} // namespace palmkvm::vm
