// Its Spotlet dies with kvm_main.

#include <kvm/kvm.hpp>

void kvm_main() {
    kvm::Spotlet spotlet;
    spotlet.registerSpotlet(kvm::Spotlet::NO_EVENT_OPTIONS);
}
