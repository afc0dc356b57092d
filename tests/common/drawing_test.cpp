#include "common/lettering.hpp"
#include "common/sprites.hpp"
#include "common/wipe.hpp"
#include "support/test_device.hpp"

#include <doctest/doctest.h>
#include <kvm/kvm.hpp>

namespace arcade {
namespace {

using kvm::Graphics;
using palmkvm::Rect;
using palmkvm::test::picture;
using palmkvm::test::screenOf;

TEST_CASE("the bold face sets small letters as capitals, in either ink, from either end") {
    const palmkvm::Surface screen = screenOf([] {
        drawBold("Hi", 0, 0);
        drawBold("T", 19, 0, {Ink::white, Align::right});
    });
    CHECK(picture(screen, Rect::sized(0, 0, 20, 7)) == "##..##.####.........\n"
                                                       "##..##..##...##..##.\n"
                                                       "##..##..##...##..##.\n"
                                                       "######..##...##..##.\n"
                                                       "##..##..##...##..##.\n"
                                                       "##..##..##...##..##.\n"
                                                       "##..##.####..##..##.\n");
}

TEST_CASE("bold digits are all one width, and a line too long for the screen is cut off") {
    const palmkvm::Surface screen = screenOf([] {
        CHECK(boldWidth("0123456789") == 10 * boldDigitWidth - 1);
        drawBold(std::string(100, 'H'), 0, 0, {.scale = 2});
        drawBold("", 0, 20);
    });
    CHECK(screen.pixel({157, 13}));
}

TEST_CASE("a sprite sets its black, clears its white and leaves the rest") {
    const palmkvm::Surface screen = screenOf([] {
        // The OR image in the first row and the AND image in the second.
        loadSheet({16, 2, 2, 0, 0, 0, 0, 0, static_cast<short>(0xC000), 0x3000});
        fill({0, 1, 8, 1}, Ink::white);
        constexpr kvm::Sprite sprite{6, 1, {0, 0, 2, 1, 0, 0}, {0, 1, 4, 1, 2, 0}};
        drawSprite(sprite, 1, 0);
        drawSprite(sprite, 1, 1);
    });
    CHECK(picture(screen, Rect::sized(0, 0, 8, 2)) == "###..###\n"
                                                      ".##.....\n");
}

TEST_CASE("a curtain closes over its area alone, and opens on the whole scene") {
    constexpr Area area{0, 0, 160, 144};
    for (const bool reopen : {false, true}) {
        const palmkvm::Surface screen = screenOf([&] {
            Console console;
            closeCurtain(console, area);
            if (reopen) {
                openCurtain(
                    console, [] { Graphics::clearScreen(); }, area);
            }
            kvm::System::exit(0);
        });
        CHECK(screen == screenOf([&] { fill(area, reopen ? Ink::white : Ink::black); }));
    }
}

} // namespace
} // namespace arcade
