#include "webtrouble.hpp"

#include <kvm/kvm.hpp>

void kvm_main() {
    webtrouble::WebTrouble().run();
}
