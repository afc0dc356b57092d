#include "api/pixel_model.hpp"
#include "replay/inspection/frame_log.hpp"
#include "support/seeded.hpp"
#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

#include <set>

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
        case 0:
            return rectangle({x, y, w, h}, mode, random_.oneIn(2) ? 0 : random_.between(-1, 90));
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

    /// These three lie wholly in a window, as most of a game's calls do.
    void rectangleOf(Point size, int mode) {
        const Point at = placeFor(size);
        rectangle({at.x, at.y, size.x, size.y}, mode, 0);
    }
    void copyOf(Point size, int mode) {
        const Point from = placeFor(size);
        const auto near = [&](int at, int length) {
            return std::clamp(at + random_.between(-17, 17), 0, screenSize - length);
        };
        copy(Rect::sized(from.x, from.y, size.x, size.y),
             {near(from.x, size.x), near(from.y, size.y)}, mode);
    }
    void bitmapOf(Point size, int stride) { bitmap(placeFor(size), size, stride); }

private:
    Point placeFor(Point size) {
        return {random_.between(0, screenSize - size.x), random_.between(0, screenSize - size.y)};
    }

    void rectangle(std::array<int, 4> args, int mode, int radius) {
        const auto [x, y, w, h] = args;
        G::drawRectangle(x, y, w, h, mode, radius);
        model_.rectangle(Rect::sized(cut(x), cut(y), cut(w), cut(h)), mode, radius);
    }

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
        model_.text(codes.substr(0, codes.find(u'\0')), {cut(x), cut(y)}, mode);
    }

    void bitmap(int x, int y) {
        const Point size{random_.between(0, 200), random_.between(0, 200)};
        x -= x > 0 && random_.oneIn(2) ? size.x : 0;
        bitmap({x, y}, size, (size.x + 15) / 16 + random_.between(0, 1));
    }

    void bitmap(Point at, Point size, int stride) {
        const auto [width, height] = size;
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
        G::drawBitmap(at.x, at.y, kvm::Bitmap(array));
        model_.bitmap({cut(at.x), cut(at.y)}, words);
    }

    void copy(Rect from) {
        const bool near = random_.oneIn(2);
        const int x = near ? from.left + random_.between(-17, 17) : coordinate();
        const int y = near ? from.top + random_.between(-2, 2) : coordinate();
        copy(from, {x, y}, random_.between(0, 5));
    }

    void copy(Rect from, Point to, int mode) {
        const auto [x, y] = to;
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

using Script = std::vector<std::function<void(RandomCalls&)>>;

/// Runs the calls on every variant, with and without an observer. All must draw as the model does,
/// and be alike in what they cost.
void checkAgainstModel(const Script& script) {
    std::set<std::vector<std::tuple<Micros, int, Micros>>> accounts;
    for (const Raster& raster : rasterVariants()) {
        for (const bool observed : {true, false}) {
            std::size_t matched = 0;
            const auto program = [&] {
                RandomCalls calls(2000);
                const Display& display = Machine::instance()->display();
                for (; matched < script.size(); ++matched) {
                    script[matched](calls);
                    if (display.screen() != calls.model().window(0) ||
                        display.window(WindowId::offscreen) != calls.model().window(1)) {
                        break;
                    }
                }
            };
            TestDevice device(program, {}, {}, raster);
            if (!observed) {
                device.machine().setObserver(nullptr);
            }
            std::vector<std::tuple<Micros, int, Micros>> account;
            while (!device.ended()) {
                const Frame& frame = device.step();
                account.emplace_back(frame.end, frame.calls, frame.drawing);
            }
            accounts.insert(account);
            CAPTURE(std::string(raster.name));
            CAPTURE(observed);
            CHECK(matched == script.size());
        }
    }
    CHECK(accounts.size() == 1);
}

TEST_CASE("every raster variant matches the per-pixel model on random calls") {
    checkAgainstModel(Script(4000, &RandomCalls::next));
}

TEST_CASE("the debugger's log gives both windows as they were after any call") {
    std::vector<std::array<Surface, 2>> windows;
    Inspection inspection;
    TestDevice([&] {
        FrameLog log(*Machine::instance());
        Machine::instance()->setObserver(&log);
        RandomCalls calls(2001);
        for (int i = 0; i < 400; ++i) {
            calls.next();
            windows.push_back({calls.model().window(0), calls.model().window(1)});
        }
        Machine::instance()->setObserver(nullptr);
        inspection = std::move(log).finish();
    }).runToEnd();
    REQUIRE(inspection.calls.size() == windows.size());
    for (std::size_t call = 0; call < windows.size(); ++call) {
        CAPTURE(call);
        REQUIRE((inspection.windowAfter(WindowId::screen, call + 1) == windows[call][0]));
        REQUIRE((inspection.windowAfter(WindowId::offscreen, call + 1) == windows[call][1]));
    }
}

TEST_CASE("areas of every number of columns and bands match the per-pixel model") {
    Script script;
    const auto add = [&](auto method, Point size, int how) {
        script.emplace_back([=](RandomCalls& calls) { (calls.*method)(size, how); });
    };
    for (const int height : {1, 8, 9, 16, 17, 32, 33, screenSize}) {
        // Widths that can touch that many columns: 1, then 2 to 17, 18 to 33 and so on, from either
        // end by turns.
        for (int columns = 1; columns <= Surface::columns + 1; ++columns) {
            for (int mode = 0; mode < copyModeCount; ++mode) {
                const int width =
                    std::clamp(columns * wordBits - (mode % 2 == 0 ? 15 : 30), 1, screenSize);
                add(&RandomCalls::rectangleOf, {width, height}, mode);
                add(&RandomCalls::bitmapOf, {width, height},
                    mode < 3 ? (width + 15) / 16 : Surface::columns);
                add(&RandomCalls::copyOf, {width, height}, mode);
            }
        }
    }
    checkAgainstModel(script);
}

} // namespace
} // namespace palmkvm::test
