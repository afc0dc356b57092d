// Prints each event, and otherwise does nothing until a key tells it to.

#include <kvm/kvm.hpp>

using namespace kvm;

namespace {

class Echo : public Spotlet {
public:
    void keyDown(int code) override {
        say(String("key ") + code);
        if (code == PAGEDOWN) { // draws something new each time
            Graphics::drawRectangle(0, 120, 16, 16, Graphics::INVERT, 0);
        }
        if (code == 'f') { // erases and redraws without ever waiting
            for (;;) {
                Graphics::drawRectangle(0, 100, 16, 16, Graphics::PLAIN, 0);
                spend(300);
                Graphics::drawRectangle(0, 100, 16, 16, Graphics::ERASE, 0);
                spend(100);
            }
        } else if (code == 'p') { // polls the clock
            while (System::currentTimeMillis() > 0) {
            }
        } else if (code == 't') {
            Graphics::playSound(Graphics::SOUND_STARTUP);
        } else if (code == 'o') {
            setPalmEventOptions(NO_EVENT_OPTIONS);
        }
    }
    void penDown(int x, int y) override { say(String("down ") + x + " " + y); }
    void penUp(int x, int y) override { say(String("up ") + x + " " + y); }
    // NOLINTNEXTLINE(performance-unnecessary-value-param): as Spotlet declares it
    void beamReceive(Array<byte> data) override { say(String("beam ") + data.length()); }

    static void say(const String& text) {
        System::out.println(text);
        Graphics::drawString(text + "      ", 0, 0);
    }
};

} // namespace

void kvm_main() {
    make<Echo>()->registerSpotlet(Spotlet::WANT_SYSTEM_KEYS);
    Echo::say("ready");
}
