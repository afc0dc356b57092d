// Does what is hardest for WebAssembly, and goes wrong in whichever way a key tells it to.

#include <kvm/kvm.hpp>

#include <array>
#include <cstdlib>

using namespace kvm;

namespace {

/// It takes device time, and so may let the host have its turn, before main.
const int64_t startedAt = (Thread::sleep(250), System::currentTimeMillis());

volatile int zero = 0;

/// Two of these sleep in turn within their handlers, and each must then rethrow its own exception.
class Juggler : public Thread {
public:
    explicit Juggler(int period) : period_(period) {}

    void run() override {
        try {
            try {
                throw RuntimeException(String("ball ") + period_);
            } catch (...) {
                sleep(period_);
                throw;
            }
        } catch (const RuntimeException& caught) {
            System::out.println(String("caught ") + caught.getMessage() + " after " + period_);
        }
    }

private:
    int period_;
};

int recurse(int depth) {
    std::array<volatile int, 256> locals{};
    return zero != 0 ? 0 : recurse(depth + 1) + locals[depth % 256];
}

class Trouble : public Spotlet {
    void keyDown(int code) override {
        System::out.println(String("key ") + code);
        if (code == 'd') {
            Database::create(0, "Last words", 1, 2, false);
            Graphics::drawRectangle(0, 0, 100 / zero, 8, Graphics::PLAIN, 0);
        } else if (code == 'h') {
            while (zero == 0) {
            }
        } else if (code == 'o') {
            recurse(0);
        } else if (code == 'a') {
            std::abort();
        }
    }
};

} // namespace

void kvm_main() {
    make<Trouble>()->registerSpotlet(Spotlet::WANT_SYSTEM_KEYS);
    System::out.println(startedAt > 0 ? "ready" : "not initialised");
    make<Juggler>(20)->start();
    make<Juggler>(50)->start();
}
