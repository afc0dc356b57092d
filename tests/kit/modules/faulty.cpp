// Throws on a tap at the right, crashes on a typed x, and does too much work at the start.

#include <kvm/kvm.hpp>

using namespace kvm;

namespace {

struct Faulty : Spotlet {
    void penDown(int x, int /*y*/) override {
        Graphics::drawLine(x, 0, x, ++columns[x], Graphics::PLAIN);
    }
    void keyDown(int key) override {
        if (key == 'x' && armed) {
            __builtin_trap();
        }
        armed = key == '!';
    }

    Array<int> columns = Array<int>(100);
    Array<byte> ballast = Array<byte>(240 * 1024);
    bool armed = false;
};

} // namespace

void kvm_main() {
    spend(9000);
    make<Faulty>()->registerSpotlet(Spotlet::NO_EVENT_OPTIONS);
}
