#include "device/heap.hpp"

namespace palmkvm {

Heap& heap() {
    // Never destroyed, since static Arrays are released during exit.
    static Heap& instance = *new Heap;
    return instance;
}

} // namespace palmkvm
