#pragma once

#include "runtime.hpp"

namespace kvm::detail {

/// How a method of a shared, nullable handle begins. It pays first, since other threads may then
/// run; with no further charge, what it returns stays valid.
template <class Shared>
Shared& callOn(const Ref<Shared>& shared, const char* className, Site site) {
    chargeCall(site);
    if (!shared) {
        throwNull(className);
    }
    return *shared;
}

} // namespace kvm::detail
