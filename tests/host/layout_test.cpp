#include "host/skin.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>

#include <span>

using namespace palmkvm;

TEST_CASE("at any size the LCD is the largest whole multiple that fits, and the pen maps exactly") {
    test::Seeded random(1);
    for (int round = 0; round < 2000; ++round) {
        const bool skin = random.oneIn(2);
        const int density = random.between(1, 3);
        const Size output{random.between(200, 4000), random.between(338, 2400)};
        const Layout layout(output, {skin}, density);
        const int scale = layout.scale();
        const Rect whole{0, 0, output.width, output.height};
        const Rect device = skin ? layout.skin() : layout.lcd();
        REQUIRE(layout.lcd().width() == 160 * scale);
        REQUIRE(layout.lcd().height() == 160 * scale);
        REQUIRE((device & whole) == device);
        REQUIRE((layout.strip() & whole) == layout.strip());
        REQUIRE((layout.strip() & device).empty());
        const Size larger = Layout::sizeFor(scale + 1, skin, density);
        REQUIRE((larger.width > output.width || larger.height > output.height));
        for (const ButtonInfo& each : skin ? buttons : std::span<const ButtonInfo>()) {
            const Rect place = layout.button(each.button);
            REQUIRE((place & device) == place);
            REQUIRE((place & layout.lcd()).empty());
            REQUIRE(layout.face().actionsAt(place.origin()) == std::vector{actionOf(each.button)});
        }

        const Point pen{random.between(0, 159), random.between(0, 219)};
        const Point corner = layout.lcd().origin() + Point{pen.x * scale, pen.y * scale};
        REQUIRE(layout.face().toDigitizer(corner) == pen);
        REQUIRE(layout.face().toDigitizer(corner + Point{scale - 1, scale - 1}) == pen);
    }
}

TEST_CASE("in a large window the case gives way, and the LCD has two thirds of the height") {
    for (const Size size : {Size{1280, 900},
                            {1280, 720},
                            {1366, 768},
                            {1920, 1080},
                            {2560, 1440},
                            {900, 900},
                            {1024, 600}}) {
        const Layout layout(size, {});
        CHECK(layout.casing() == Casing::wings);
        CHECK(3 * layout.lcd().height() >= 2 * size.height);
    }
    for (int scale = 1; scale <= 8; ++scale) {
        CHECK(Layout(Layout::sizeFor(scale, true), {}).casing() == Casing::whole);
    }
}

TEST_CASE("a point of the window is the pixel under it at any density") {
    CHECK(toPixels({101, 7}, {400, 600}, {400, 600}) == Point{101, 7});
    CHECK(toPixels({101, 7}, {400, 600}, {800, 1200}) == Point{202, 14});
    CHECK(toPixels({101, -1}, {400, 600}, {600, 900}) == Point{151, -2});
}

TEST_CASE(
    "beside a panel at 1280x800 the LCD is doubled, with no case, and the panel has the rest") {
    const Layout layout({1280, 800}, {.skin = true, .panel = true});
    CHECK(layout.scale() == 2);
    CHECK(layout.panel() == Rect{320, 0, 1280, 800});
    CHECK(layout.lcd() == Rect{0, 0, 320, 320});
}

TEST_CASE("every button can be clicked where it is drawn, and looks pressed there alone") {
    const Layout layout(Layout::sizeFor(1, true), {});
    const auto up = rasteriseSkin(1, Look::tinted, false);
    const auto down = rasteriseSkin(1, Look::tinted, true);
    const auto at = [](const SDL_Surface& surface, Point p) {
        return static_cast<const Uint32*>(surface.pixels)[p.y * surface.pitch / 4 + p.x];
    };
    std::array<int, buttons.size()> changed{};
    for (int y = 0; y < skinSize.height; ++y) {
        for (int x = 0; x < skinSize.width; ++x) {
            if (at(*up, {x, y}) != at(*down, {x, y})) {
                const std::vector<KeyAction> under = layout.face().actionsAt({x, y});
                REQUIRE(under.size() == 1);
                ++changed[static_cast<std::size_t>(under[0])];
            }
        }
    }
    for (const ButtonInfo& each : buttons) {
        const Rect place = layout.button(each.button);
        CHECK(changed[static_cast<std::size_t>(each.button)] > place.width() * place.height() / 3);
    }
    CHECK(Layout(Layout::sizeFor(1, true), {.skin = false}).face().controls.empty());
}

TEST_CASE("the glass around the LCD has the look's colour") {
    for (const LookInfo& look : looks) {
        const auto skin = rasteriseSkin(1, look.look, false);
        const Uint32 glass = static_cast<const Uint32*>(
            skin->pixels)[(lcdOnSkin.y + 80) * skin->pitch / 4 + lcdOnSkin.x - 1];
        Color color;
        SDL_GetRGB(glass, skin->format, &color.red, &color.green, &color.blue);
        CHECK(color == look.paper);
    }
}
