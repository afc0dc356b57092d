#pragma once

// The host's memory that objects and text take. It is no part of the device's heap, but has a limit
// of its own, so that a leak ends in OutOfMemoryError and not in the host's swap file.

#include <cstddef>

namespace kvm::detail {

/// Past the limit, frees the dead rings, and then throws OutOfMemoryError.
void reserveObjectMemory(std::size_t size);
void releaseObjectMemory(std::size_t size);

} // namespace kvm::detail
