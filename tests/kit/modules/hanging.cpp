// Waits for a flag with no API call, from the first tap.

#include <kvm/kvm.hpp>

using namespace kvm;

namespace {

struct Hanging : Spotlet {
    void penDown(int /*x*/, int /*y*/) override {
        Graphics::clearScreen();
        while (!lifted) {
        }
    }
    void penUp(int /*x*/, int /*y*/) override { lifted = true; }

    bool lifted = false;
};

} // namespace

void kvm_main() {
    make<Hanging>()->registerSpotlet(Spotlet::WANT_SYSTEM_KEYS);
}
