// Four small buttons: one exits, one looks for a class that is not there, one has a widget throw,
// and one stalls.

#include <kvm/kvm.hpp>

using namespace kvm;

namespace {

struct Buttons : Spotlet {
    Buttons() {
        for (const Ref<Button>& each : {exit, help, broken, slow}) {
            each->paint();
        }
    }

    void penDown(int x, int y) override {
        if (exit->pressed(x, y)) {
            System::exit(0);
        } else if (help->pressed(x, y)) {
            try {
                Class::forName("Help");
            } catch (Exception&) {
                Graphics::playSound(Graphics::SOUND_ERROR);
            }
        } else if (broken->pressed(x, y)) {
            make<IntVector>()->valueAt(99);
        } else if (slow->pressed(x, y)) {
            spend(57'000);
            Thread::sleep(10);
        }
    }

    Ref<Button> exit = make<Button>("x", 10, 140);
    Ref<Button> help = make<Button>("?", 50, 140);
    Ref<Button> broken = make<Button>("!", 90, 140);
    Ref<Button> slow = make<Button>("s", 130, 140);
};

} // namespace

void kvm_main() {
    make<Buttons>()->registerSpotlet(Spotlet::NO_EVENT_OPTIONS);
}
