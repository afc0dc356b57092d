#include "runtime.hpp"

#include "device/heap.hpp"

#include <kvm/system.hpp>

#include <algorithm>

namespace kvm {

using detail::lineOf;
using detail::machine;

std::int64_t System::currentTimeMillis(Site site) {
    return machine().readClock(lineOf(site)).count();
}

void System::exit(int status, Site site) {
    machine().noteCall(lineOf(site));
    machine().exit(status);
}

void System::gc(Site site) {
    detail::chargeCall(site);
    palmkvm::heap().collect();
}

String System::getProperty(const String& key, Site site) {
    detail::chargeCall(site);
    if (key.chars().empty()) {
        detail::raise<IllegalArgumentException>("a property's key is empty");
    }
    return key == "microedition.configuration" ? "CLDC-1.0"
           : key == "microedition.platform"    ? "palm"
           : key == "microedition.encoding"    ? "ISO8859_1"
                                               : nullptr;
}

int System::identityHashCode(const Ref<Object>& object, Site site) {
    detail::chargeCall(site);
    return object ? object->Object::hashCode() : 0;
}

std::int64_t Runtime::totalMemory(Site site) {
    detail::chargeCall(site);
    return palmkvm::Heap::capacity;
}

std::int64_t Runtime::freeMemory(Site site) {
    detail::chargeCall(site);
    return palmkvm::Heap::capacity - palmkvm::heap().used;
}

Array<String> programArguments() {
    const std::vector<std::string>& words = machine().arguments();
    Array<String> arguments(static_cast<int>(words.size()));
    std::copy(words.begin(), words.end(), detail::ArrayAccess::elements(arguments));
    return arguments;
}

void spend(int bytecodes, Site site) {
    machine().spend(bytecodes * machine().profile().costs.bytecode, lineOf(site));
}

} // namespace kvm
