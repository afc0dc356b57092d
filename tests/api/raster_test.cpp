#include "api/pixel_model.hpp"
#include "support/seeded.hpp"
#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using G = kvm::Graphics;

/// Makes the same random call on the device and on the model.
class RandomCalls {
public:
    explicit RandomCalls(std::uint32_t seed) : random_(seed) {}
    const PixelModel& model() const { return model_; }

    void next() {
        const int x = coordinate();
        const int y = coordinate();
        const int w = coordinate();
        const int h = coordinate();
        const Rect rect = Rect::sized(cut(x), cut(y), cut(w), cut(h));
        const int mode = random_.between(-1, 5);
        switch (random_.between(0, 11)) {
        case 0: {
            const int radius = random_.oneIn(2) ? 0 : random_.between(-1, 90);
            G::drawRectangle(x, y, w, h, mode, radius);
            return model_.rectangle(rect, mode, radius);
        }
        case 1: {
            const std::array parts{random_.between(0, 38), random_.between(0, 3),
                                   random_.between(0, 3)};
            G::drawBorder(x, y, w, h, mode, G::borderType(parts[0], parts[1], parts[2]));
            return model_.border(rect, mode, parts[0], parts[1], parts[2]);
        }
        case 2: {
            const int y2 = random_.oneIn(5) ? y : h;
            G::drawLine(x, y, w, y2, mode);
            return model_.line(rect.origin(), {cut(w), cut(y2)}, mode);
        }
        case 3:
            return text(x, y, mode);
        case 4:
        case 5:
            return bitmap(x, y);
        case 6:
            if (random_.oneIn(2)) {
                G::resetDrawRegion();
                return model_.setDrawRegion(screenBounds);
            }
            G::setDrawRegion(x / 4, y / 4, w, h);
            return model_.setDrawRegion(Rect::sized(cut(x / 4), cut(y / 4), cut(w), cut(h)));
        default:
            return copy(rect);
        }
    }

private:
    static int cut(int value) { return static_cast<short>(value); }

    int coordinate() {
        constexpr std::array extremes{INT32_MIN, INT32_MAX, -32768, 32767, 65536 + 9, 0, 159, 160};
        return random_.oneIn(20)   ? extremes[random_.between(0, extremes.size() - 1)]
               : random_.oneIn(30) ? random_.bits()
                                   : random_.between(-20, 170);
    }

    void text(int x, int y, int mode) {
        std::u16string codes(random_.between(0, 50), u' ');
        for (char16_t& code : codes) {
            code = static_cast<char16_t>(random_.between(0, 255));
        }
        G::drawString(kvm::String(codes), x, y, mode);
        model_.text(codes, {cut(x), cut(y)}, mode);
    }

    void bitmap(int x, int y) {
        const int width = random_.between(0, 200);
        const int height = random_.between(0, 200);
        const int stride = (width + 15) / 16 + random_.between(0, 1);
        std::vector<short> words{static_cast<short>(width),
                                 static_cast<short>(height),
                                 static_cast<short>(stride * 2),
                                 0,
                                 0,
                                 0,
                                 0,
                                 0};
        while (std::ssize(words) < 8 + stride * height) {
            words.push_back(static_cast<short>(random_.bits()));
        }
        const kvm::Array<short> array(static_cast<int>(words.size()));
        std::copy(words.begin(), words.end(), kvm::detail::ArrayAccess::elements(array));
        x -= x > 0 && random_.oneIn(2) ? width : 0;
        G::drawBitmap(x, y, kvm::Bitmap(array));
        model_.bitmap({cut(x), cut(y)}, words);
    }

    void copy(Rect from) {
        const bool near = random_.oneIn(2);
        const int x = near ? from.left + random_.between(-17, 17) : coordinate();
        const int y = near ? from.top + random_.between(-2, 2) : coordinate();
        const int mode = random_.between(0, 5);
        const int source = random_.between(0, 1) * 7;
        const int target = random_.between(-1, 0);
        if (source == 0 && target == 0) {
            G::copyRegion(from.left, from.top, from.width(), from.height(), x, y, mode);
        } else {
            G::copyOffScreenRegion(from.left, from.top, from.width(), from.height(), x, y, mode,
                                   source, target);
        }
        model_.copy(from, {cut(x), cut(y)}, mode, source, target);
    }

    Seeded random_;
    PixelModel model_;
};

TEST_CASE("every raster variant matches the per-pixel model on random calls") {
    for (const Raster& raster : rasterVariants()) {
        constexpr int calls = 8000;
        int matched = 0;
        const auto program = [&] {
            RandomCalls random(2000);
            const Display& display = Machine::instance()->display();
            for (; matched < calls; ++matched) {
                random.next();
                if (display.screen() != random.model().window(0) ||
                    display.window(WindowId::offscreen) != random.model().window(1)) {
                    break;
                }
            }
        };
        TestDevice(program, {}, {}, raster).runToEnd();
        CAPTURE(std::string(raster.name));
        CHECK(matched == calls);
    }
}

} // namespace
} // namespace palmkvm::test
