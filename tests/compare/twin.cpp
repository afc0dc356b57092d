// Built as it is, and with SPOILT: then the first letter of its argument chooses one slip, which a
// tap on its button brings out. The spoilt build also computes more, which is no difference.

#include <kvm/cldc.hpp>

using namespace kvm;

namespace {

#ifdef SPOILT
constexpr bool spoilt = true;
#else
constexpr bool spoilt = false;
#endif

class Twin : public Spotlet {
public:
    Twin() { button_->paint(); }

    void penDown(int x, int y) override {
        if (!button_->pressed(x, y)) {
            return;
        }
        if (spoilt) {
            spend(5000);
            String("more work").length();
        }
        tapped[0] = true;
        Graphics::drawString(slips('t') ? "Scare" : "Score", 0, 0, spoilt ? 0 : Graphics::PLAIN);
        Graphics::drawBitmap(
            0, 20, Bitmap(Array<short>{16, 1, 2, 0, 0, 0, 0, 0, slips('b') ? short{6} : short{7}}));
        Thread::sleep(slips('w') ? 60 : 50);
        Graphics::playSoundHz(slips('s') ? 441 : 440, 20, 30);
        System::out.println(slips('p') ? "one" : "two");
        Database::create(0, "Twin", 1, 1, false);
        Database(1, 1, Database::READWRITE)
            .addRecord(Array<byte>{1, slips('d') ? byte{3} : byte{2}});
        if (slips('e')) {
            System::exit(0);
        }
    }

    const Array<bool> tapped = Array<bool>(1);

private:
    static bool slips(char16_t kind) { return spoilt && programArguments()[0].charAt(0) == kind; }

    Ref<Button> button_ = make<Button>("Go", 120, 130);
};

} // namespace

void kvm_main() {
    const Ref<Twin> twin = make<Twin>();
    twin->registerSpotlet(Spotlet::NO_EVENT_OPTIONS);
    while (!twin->tapped[0]) { // a spin that only a time slice would end
    }
    Graphics::drawLine(0, 50, 10, 50, Graphics::PLAIN);
}
