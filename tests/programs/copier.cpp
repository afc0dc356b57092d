// Its Bitmap's words come to it by arraycopy, through an array that no Bitmap views. A row of the
// screen scrolls.

#include <kvm/kvm.hpp>

using namespace kvm;

namespace copier {

constexpr int header = 8;

struct Tally {
    int count = 0;
};

[[gnu::noinline]] void show(const Bitmap& bitmap, const Tally* tally) {
    Graphics::drawBitmap(0, 0, bitmap);
    Graphics::copyRegion(1, 100, 159, 1, 0, 100, Graphics::OVERWRITE);
    Graphics::drawLine(20, tally->count, 30, 0, Graphics::PLAIN);
    Thread::sleep(50);
    Graphics::drawLine(20, tally->count, 30, 0, Graphics::ERASE);
}

} // namespace copier

void kvm_main() {
    using namespace copier;
    const Array<short> words{16, 3, 2, 0, 0, 0, 0, 0, 0, 0, 0};
    words[header + 2] = 0x0100; // before there is a Bitmap
    const Bitmap bitmap(words);
    const Array<short> spare{0x0F00, 0, 0};
    const Tally first{1};
    const Tally second{2};
    for (int frame = 0;; ++frame) {
        if (frame == 2) {
            spare[2] = static_cast<short>(frame << 8); // the origin
        }
        if (frame == 4) {
            System::arraycopy(spare, 2, spare, 1, 1); // within one array
            System::arraycopy(spare, 0, words, header, 2);
            spare[1] = 0; // too late to matter
        }
        if (frame == 20'000) {
            Graphics::drawLine(159, 100, 159, 100, Graphics::PLAIN); // the dot
        }
        show(bitmap, frame < 700 ? &first : &second);
    }
}
