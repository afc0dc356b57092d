#pragma once

// What the API's sources share: the way to the machine, and to throwing.

#include "device/machine.hpp"

#include <kvm/array.hpp>
#include <kvm/exceptions.hpp>
#include <kvm/site.hpp>

#include <fmt/format.h>

#include <typeinfo>

namespace kvm::detail {

[[noreturn]] void throwNoMachine();

inline palmkvm::Machine& machine() {
    palmkvm::Machine* const running = palmkvm::Machine::instance();
    if (running == nullptr) [[unlikely]] {
        throwNoMachine();
    }
    return *running;
}

constexpr palmkvm::SourceLine lineOf(Site site) {
    return {site.file, site.line};
}

/// The cost of a call that needs nothing else of the device, and so also works without one.
inline void chargeCall(Site site) {
    if (palmkvm::Machine* const running = palmkvm::Machine::instance()) {
        running->chargeCall(lineOf(site));
    }
}

/// For a virtual method, which has no Site: the cost goes to the line of the last call that had.
inline void chargeCall() {
    if (palmkvm::Machine* const running = palmkvm::Machine::instance()) {
        running->chargeCall(running->lastCall());
    }
}

template <class Thrown, class... Args>
[[noreturn, gnu::cold, gnu::noinline]] void raise(fmt::format_string<Args...> format,
                                                  Args&&... args) {
    // By the time that it is reported, the stack can no longer say who called a widget.
    if (palmkvm::Machine* const running = palmkvm::Machine::instance()) {
        running->noteCall(running->blame(running->lastCall()));
    }
    throw Thrown(fmt::format(format, std::forward<Args>(args)...));
}

/// None unless its elements are words.
palmkvm::ArrayId idOf(const ArrayBlock& block);

/// Without its namespaces.
std::string className(const std::type_info& type);
/// As `Class.getName` gives it.
std::string javaName(const std::type_info& type);

} // namespace kvm::detail
