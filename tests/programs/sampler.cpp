// A port at its most awkward: threads, statics, a database, and a key for each way of failing.

#include <kvm/kvm.hpp>

#include <unistd.h>

using namespace kvm;

namespace {

const Random dice;
const Array<short> words{16, 1, 2, 0, 0, 0, 0, 0, 0};
const Bitmap counter(words);
int keys = 0;
volatile int zero = 0;

class Ball : public Thread {
public:
    explicit Ball(int row) : row_(row) {}

    void run() override {
        for (int x = 0;; x = (x + 1 + (dice.nextInt() & 3) + keys) % 150) {
            Graphics::drawRectangle(0, row_, 160, 4, Graphics::ERASE, 0);
            Graphics::drawRectangle(x, row_, 4, 4, Graphics::PLAIN, 1);
#ifdef REBUILT
            if (System::currentTimeMillis() - born_ >= 2000) {
                Graphics::drawLine(0, 100, 9, 100, Graphics::PLAIN);
            }
#else
            born_ = System::currentTimeMillis(); // takes as long as the above
#endif
            sleep(50);
        }
    }

private:
    int row_;
    std::int64_t born_ = 959'860'800'000;
};

int recurse(int depth) {
    volatile int here = depth;
    return depth < 0 ? 0 : recurse(depth + 1 + zero) ^ here;
}

[[gnu::noinline]] void useHugeLocal() {
    volatile char local[1100 * 1024];
    local[zero] = 1;
    zero = local[zero];
}

void store() {
    constexpr int type = 0x44415441;
    Database::create(0, "Sampler", type, type, false);
    Database database(type, type, Database::READWRITE);
    database.addRecord(Array<byte>{static_cast<byte>(keys)});
    System::out.println(String("records ") + database.getNumberOfRecords());
}

/// Writes its first record from memory, as a port that reads its scores only at the start does.
void overwrite() {
    Database(0x44415441, 0x44415441, Database::READWRITE).setRecord(0, Array<byte>{-1, -1});
}

class Node : public Object {};

class Locker : public Thread {
public:
    Locker(Ref<Object> first, Ref<Object> second)
        : first_(std::move(first)), second_(std::move(second)) {}

    void run() override {
        const Synchronized outer(first_);
        sleep(20);
        const Synchronized inner(second_);
    }

private:
    Ref<Object> first_, second_;
};

void deadlock() {
    const Ref<Object> a = make<Node>();
    const Ref<Object> b = make<Node>();
    make<Locker>(a, b)->start();
    make<Locker>(b, a)->start();
}

class Sampler : public Spotlet {
public:
    __attribute__((no_sanitize("undefined"))) void keyDown(int code) override {
        ++keys;
        switch (code) {
        case 264: // Home
            if (savesAtHome_) {
                store();
            }
            System::exit(0);
        case 'H':
            savesAtHome_ = true;
            return;
        case 'D':
            return deadlock();
        case 'E':
            System::exit(-2);
        case 'M':
            for (Ref<Node> last; zero == 0;) {
                last = make<Node>();
            }
            return;
        case 'O':
            return overwrite();
        case 'b':
            ++words[8];
            return Graphics::drawBitmap(0, 150, counter);
        case 'c':
            return Graphics::drawRectangle(100, 100, 5, 5, Graphics::INVERT, 0);
        case 'd':
            zero = code / zero;
            return;
        case 'e':
            System::exit(0);
        case 'h':
            Graphics::getWidth("the last call");
            while (zero == 0) {
            }
            return;
        case 'l':
            return spend(8000);
        case 'n':
            *reinterpret_cast<int*>(zero + 8L) = 1; // NOLINT(performance-no-int-to-ptr)
            return;
        case 'p':
            Graphics::drawString(String::valueOf(getpid()), 0, 120);
            return;
        case 's':
            zero = recurse(0);
            return;
        case 'S':
            return useHugeLocal();
        case 'w':
            return store();
        case 'x':
            throw IllegalArgumentException("asked to");
        default:
            System::out.println(String("key ") + code);
            Graphics::drawString(String("\"key\" ") + code, 0, 130);
        }
    }

private:
    bool savesAtHome_ = false;
};

} // namespace

void kvm_main() {
    make<Sampler>()->registerSpotlet(Spotlet::WANT_SYSTEM_KEYS);
    for (int row = 0; row < 15; row += 5) {
        make<Ball>(row)->start();
    }
}
