#include "device/heap.hpp"

namespace palmkvm {

bool Heap::reserve(std::int64_t bytes) {
    if (bytes > capacity - used && collect) {
        collect();
    }
    if (bytes > capacity - used) {
        return false;
    }
    used += bytes;
    return true;
}

Heap& heap() {
    // Never destroyed, since static Arrays are released during exit.
    static Heap& instance = *new Heap;
    return instance;
}

} // namespace palmkvm
