#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using namespace kvm;
using G = Graphics;

std::string drawn(Rect area, std::function<void()> program) {
    return picture(screenOf(std::move(program)), area);
}

std::string errorOfDrawing(const std::vector<short>& words) {
    TestDevice device([&] {
        const Array<short> data(static_cast<int>(words.size()));
        std::copy(words.begin(), words.end(), detail::ArrayAccess::elements(data));
        G::drawBitmap(0, 0, Bitmap(data));
    });
    device.allowUncaught();
    device.runToEnd();
    return device.uncaught();
}

TEST_CASE("a gray rectangle is not a checkerboard, and a gray line is") {
    CHECK(drawn({0, 0, 8, 4},
                [] {
                    G::drawRectangle(0, 0, 8, 2, G::GRAY, 0);
                    G::drawLine(0, 2, 7, 2, G::GRAY);
                    G::drawLine(0, 3, 7, 3, G::GRAY);
                }) == "#.#.#.#.\n"
                      "..##..##\n"
                      "#.#.#.#.\n"
                      ".#.#.#.#\n");
}

TEST_CASE("a border lies outside its rectangle, with its shadow right and below") {
    CHECK(drawn({0, 0, 9, 8}, [] { G::drawBorder(1, 1, 6, 5, G::PLAIN, G::RAISED); }) ==
          ".######..\n"
          "##....##.\n"
          "#......##\n"
          "#......##\n"
          "#......##\n"
          "##....###\n"
          ".########\n"
          "..######.\n");
}

TEST_CASE("a real Palm bitmap draws as it should") {
    CHECK(drawn({0, 0, 15, 4},
                [] {
                    G::drawBitmap(
                        0, 0,
                        Bitmap(Array<short>{15, 4, 2, 0, 0, 0, 0, 0, 4032, 4400, 8462, -31788}));
                }) == "....######.....\n"
                      "...#...#..##...\n"
                      "..#....#....###\n"
                      "#.....####.#.#.\n");
}

TEST_CASE("a word written shows at the next draw, in the header too") {
    CHECK(drawn({0, 0, 4, 2}, [] {
              const Array<short> words{2, 1, 2, 0, 0, 0, 0, 0, -1};
              const Bitmap bitmap(words);
              G::drawBitmap(0, 0, bitmap);
              words[0] = 4;
              words[8] = 0x5000;
              G::drawBitmap(0, 1, bitmap);
          }) == "##..\n.#.#\n");
}

TEST_CASE("the byte constructor copies, and pads an odd row") {
    CHECK(drawn({0, 0, 24, 2}, [] {
              const Array<byte> bytes{-1, 0, 1, 0x0F, -128, 0, 99};
              const Bitmap bitmap(3, bytes);
              bytes[0] = 0;
              G::drawBitmap(0, 0, bitmap);
              CHECK(bitmap.getWidth() == 24);
              CHECK(bitmap.getRows() == 2);
              CHECK_THROWS_AS(Bitmap(0, bytes), ArithmeticException);
          }) == "########...............#\n....#####...............\n");
}

TEST_CASE("a header that its array does not bear out throws, naming the cause") {
    const auto says = [](const std::vector<short>& words, const char* cause) {
        const std::string error = errorOfDrawing(words);
        CAPTURE(error);
        CHECK(error.find("IllegalArgumentException") != error.npos);
        CHECK(error.find(cause) != error.npos);
    };
    says({16, 1, 2}, "header alone");
    says({16, 32767, 2, 0, 0, 0, 0, 0, 0}, "too short");
    says({17, 1, 2, 0, 0, 0, 0, 0, 0}, "bytes a row");
    says({8, 1, 1, 0, 0, 0, 0, 0, 0}, "bytes a row");
    says({0, 1, -2, 0, 0, 0, 0, 0, 0}, "bytes a row");
    says({16, -1, 2, 0, 0, 0, 0, 0}, "negative");
    says({8, 1, 2, 0, 0x0201, 0, 0, 0, 0}, "depth of 2");
    says({8, 1, 2, -32768, 0, 0, 0, 0, 0}, "compressed");
    CHECK(errorOfDrawing({8, 1, 2, 0, 0x0101, 0, 0, 0, 0}).empty());
}

TEST_CASE("text is UTF-8 in source, on the Palm's widths") {
    screenOf([] {
        CHECK(G::getWidth("Warp") == 8 + 5 + 4 + 5);
        CHECK(G::getWidth("é€™") == 5 + 5 + 10);
        CHECK(G::getWidth("\xFF日") == G::getWidth("??"));
        CHECK(G::drawString("Warp", 150, 0) == 172);
        CHECK(G::getHeight("") == 11);
        CHECK_THROWS_AS(G::copyRegion(0, 0, 1, 1, 0, 0, 6), IllegalArgumentException);
    });
}

TEST_CASE("text ends at its first NUL, and a null String is nothing") {
    const Surface drawn = screenOf([] {
        const String text(std::u16string_view(u"12\0 34", 6));
        CHECK(G::getWidth(text) == G::getWidth("12"));
        CHECK(G::drawString(text, 7, 0, G::INVERT) == 7 + G::getWidth("12"));
        CHECK(G::getWidth(nullptr) == 0);
        CHECK(G::drawString(nullptr, 7, 20, G::INVERT) == 0);
    });
    CHECK((drawn == screenOf([] { G::drawString("12", 7, 0, G::INVERT); })));
}

TEST_CASE("on the visor, OR and AND copies draw nothing and the others work") {
    TestDevice device(
        [] {
            G::drawRectangle(0, 0, 2, 1, G::PLAIN, 0);
            G::copyRegion(0, 0, 1, 1, 2, 0, G::OR);
            G::copyRegion(9, 0, 1, 1, 1, 0, G::AND);
            G::copyRegion(0, 0, 1, 1, 3, 0, G::XOR);
        },
        {.profile = *profileNamed("visor")});
    device.runToEnd();
    CHECK(picture(device.screen(), {0, 0, 4, 1}) == "##.#\n");
}

TEST_CASE("a call is logged with the game's own line, and costs by the words it touches") {
    constexpr int line = __LINE__ + 1;
    TestDevice device([] { G::drawRectangle(15, 150, 2, 99, G::PLAIN, 0); });
    const Call call = device.step().drawn.at(0);
    CHECK(call.at.text() == "graphics_test.cpp:" + std::to_string(line));
    CHECK(call.cost == 400us + 2 * 10 * 4us);
}

TEST_CASE("an uncaught exception names the last drawing call") {
    int line = 0;
    TestDevice device([&] {
        Graphics::drawRectangle(0, 0, 4, 2, Graphics::PLAIN, 0);
        line = __LINE__ + 1;
        Graphics::copyRegion(0, 0, 4, 2, 9, 9, Graphics::OR);
        throw std::runtime_error("oops");
    });
    device.machine().setObserver(nullptr);
    device.allowUncaught();
    device.runToEnd();
    CHECK(device.uncaught().find("graphics_test.cpp:" + std::to_string(line)) != std::string::npos);
}

TEST_CASE("system sounds return at once, but the alarm blocks") {
    TestDevice device([] {
        G::playSound(G::SOUND_CLICK);
        G::playSound(G::SOUND_ALARM);
    });
    device.runToEnd();
    const std::vector<Tone>& tones = device.machine().output().tones;
    REQUIRE(tones.size() == 7);
    CHECK(tones[0].hertz == 200);
    CHECK(tones[1].start < 1ms);
    CHECK(tones[6].hertz == 2000);
    CHECK(toMillis(device.machine().now()) == 3 * 500ms + 2 * 150ms);
}

} // namespace
} // namespace palmkvm::test
