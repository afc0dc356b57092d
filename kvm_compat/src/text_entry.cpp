#include "device/text_entry.hpp"

#include <kvm/text_entry.hpp>

void kvm::expectText(bool on) {
    palmkvm::expectsText = on;
}
