#include "runtime.hpp"

#include "device/heap.hpp"

#include <kvm/system.hpp>

namespace kvm {

using detail::lineOf;
using detail::machine;

void PrintStream::write(const String& text, Site site) {
    machine().log(palmkvm::LogLine::Kind::printed, text.utf8());
    detail::chargeCall(site);
}

std::int64_t System::currentTimeMillis(Site site) {
    return machine().readClock(lineOf(site)).count();
}

void System::exit(int /*status*/) {
    machine().exit();
}

void System::gc(Site site) {
    detail::chargeCall(site);
}

std::int64_t Runtime::totalMemory(Site site) {
    detail::chargeCall(site);
    return palmkvm::Heap::capacity;
}

std::int64_t Runtime::freeMemory(Site site) {
    detail::chargeCall(site);
    return palmkvm::Heap::capacity - palmkvm::heap().used;
}

void spend(int bytecodes, Site site) {
    machine().spend(bytecodes * machine().profile().costs.bytecode, lineOf(site));
}

} // namespace kvm
