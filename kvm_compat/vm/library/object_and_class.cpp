#include "vm/library/packages.hpp"

#include "device/machine.hpp"
#include "device/monitor.hpp"

#include <kvm/io/streams.hpp>

#include <fmt/format.h>

namespace palmkvm::vm {
namespace {

/// Unlike a port, Java must hold the lock to wait or notify.
kvm::Object& lockedPeer(Call& call, JavaObject& self) {
    if (!call.program.monitorOf(self).heldByCaller(call.program.machine)) {
        throw kvm::IllegalMonitorStateException("this thread does not hold the lock");
    }
    return *self.peer;
}

void waitOn(Call& call, JavaObject& self, Long64 millis, int nanos) {
    lockedPeer(call, self).wait(millis, nanos, call.site);
}

String describeObject(JavaObject& self) {
    return fmt::format("{}@{:x}", self.type->javaName(),
                       static_cast<std::uint32_t>(callHashCode(self)));
}

JavaObject* newInstanceFor(Call& call, JavaClass& type) {
    const JavaThread* const thread = call.program.runningThread();
    const JavaMethod* const caller = thread != nullptr ? thread->top->method : nullptr;
    return &call.program.newInstance(type, caller != nullptr ? *caller->owner : type);
}

/// A call on a Class costs what it does in a port.
JavaClass& paidFor(ClassValue self, Site at) {
    kvm::detail::payForCall(at);
    return *self.type;
}

JavaObject* requireNonNull(JavaObject& object) {
    return &object;
}

} // namespace

void bindObjectAndClass(Library& library) {
    // clang-format off
    library.add("class java.lang.Object", {
        {"Object()"},
        {"boolean equals(Object)", [](JavaObject* self, JavaObject* other) { return self == other; }},
        {"int hashCode()", [](kvm::Object& self) { return self.Object::hashCode(); }},
        {"String toString()", describeObject},
        {"final Class getClass()", [](Call& call, JavaObject& self) { return &call.program.classObjectOf(*self.type); }},
        {"final void notify()", [](Call& call, JavaObject& self) { lockedPeer(call, self).notify(call.site); }},
        {"final void notifyAll()", [](Call& call, JavaObject& self) { lockedPeer(call, self).notifyAll(call.site); }},
        {"final void wait() throws InterruptedException", [](Call& call, JavaObject& self) { waitOn(call, self, 0, 0); }},
        {"final void wait(long) throws InterruptedException", [](Call& call, JavaObject& self, Long64 millis) { waitOn(call, self, millis, 0); }},
        {"final void wait(long, int) throws InterruptedException", waitOn},
    });

    library.add<ClassValue>("final class java.lang.Class", {
        {"private Class()"},
        {"static Class forName(String) throws ClassNotFoundException", [](Call& call, const String& name) {
            kvm::detail::payForCall(call.site);
            return &call.program.classObjectOf(call.program.classNamed(name));
        }},
        {"Object newInstance() throws InstantiationException, IllegalAccessException", [](Call& call, ClassValue self) { return newInstanceFor(call, paidFor(self, call.site)); }},
        {"InputStream getResourceAsStream(String)", [](ClassValue self, const String& name, Site at) { return kvm::detail::openResource(paidFor(self, at).file.name, name); }},
        {"String getName()", [](ClassValue self, Site at) { return String(paidFor(self, at).javaName()); }},
        {"boolean isArray()", [](ClassValue self, Site at) { return paidFor(self, at).isArray(); }},
        {"boolean isInterface()", [](ClassValue self, Site at) { return paidFor(self, at).isInterface(); }},
        {"boolean isInstance(Object)", [](ClassValue self, JavaObject* object, Site at) { const JavaClass& type = paidFor(self, at); return object != nullptr && object->type->isA(type); }},
        {"boolean isAssignableFrom(Class)", [](ClassValue self, ClassValue other, Site at) { return other.type->isA(paidFor(self, at)); }},
        {"String toString()", [](ClassValue self, Site at) { return String((paidFor(self, at).isInterface() ? "interface " : "class ") + self.type->javaName()); }},
    });

    // Not CLDC's, but what today's compilers look for or call unasked.
    library.add("final class java.lang.Float", {});
    library.add("final class java.lang.Double", {});
    library.add("interface java.lang.Cloneable", {});
    library.add("interface java.io.Serializable", {});
    library.add("final class java.util.Objects", {{"static Object requireNonNull(Object)", requireNonNull}});
    // clang-format on
}

} // namespace palmkvm::vm
