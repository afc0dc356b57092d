// Throws from a static initialiser, where nothing can catch it.

#include <kvm/kvm.hpp>

namespace {
const kvm::Array<int> table(-1);
}

void kvm_main() {}
