// The published technique, held from the calls of the running game.

#include "cockpit.hpp"
#include "games/bitmap_file.hpp"
#include "view/figures.hpp"
#include "view/looks.hpp"

#include <doctest/doctest.h>
#include <kvm/graphics.hpp>

#include <bit>
#include <set>

namespace warp::test {
namespace {

using kvm::Graphics;
using palmkvm::DrawFunction;
using palmkvm::test::Call;

constexpr int framesWatched = 300;

/// The arguments of copyOffScreenRegion.
enum Argument { left, top, width, height, toX, toY, mode, fromWindow, toWindow };

bool isCopy(const Call& call, Area source, int copyMode) {
    return call.function == DrawFunction::copyOffScreenRegion && call.args[left] == source.x &&
           call.args[top] == source.y && call.args[width] == source.width &&
           call.args[height] == source.height && call.args[mode] == copyMode &&
           call.args[fromWindow] == Graphics::OFFSCREEN_WINDOW &&
           call.args[toWindow] == Graphics::ONSCREEN_WINDOW;
}

bool isTerrain(const Call& call) {
    return call.function == DrawFunction::drawBitmap && call.args[width] == 160 &&
           call.args[height] == 144;
}

template <class Check>
void watchPlay(Check check) {
    Cockpit cockpit;
    for (int frame = 0; frame < framesWatched; ++frame) {
        check(cockpit.fly(), cockpit.world());
    }
}

TEST_CASE("each frame draws two 160x144 Bitmaps side by side, 2 pixels further left") {
    std::optional<Call> lastLeft;
    int swaps = 0;
    watchPlay([&](const ObservedFrame& frame, const World&) {
        REQUIRE(std::ranges::count_if(frame.drawn, isTerrain) == 2);
        const Call& first = frame.drawn[0];
        const Call& second = frame.drawn[1];
        REQUIRE((isTerrain(first) && isTerrain(second)));
        REQUIRE(second.args[left] == first.args[left] + 160);
        REQUIRE(first.bitmap != second.bitmap);
        if (lastLeft && lastLeft->args[left] == -158) {
            REQUIRE(first.args[left] == 0);
            REQUIRE(second.bitmap == lastLeft->bitmap);
            ++swaps;
        } else if (lastLeft) {
            REQUIRE(first.args[left] == lastLeft->args[left] - 2);
            REQUIRE(first.bitmap == lastLeft->bitmap);
        }
        lastLeft = first;
    });
    CHECK(swaps == framesWatched / 80);
}

TEST_CASE("a scroll step writes 16 or 32 words, and a wreck waits for a step of 16") {
    int waiting = 0;
    int wrecks = 0;
    watchPlay([&](const ObservedFrame& frame, const World& world) {
        const bool endsColumn = world.scroll() % blockSize == blockSize - scrollStep;
        wrecks += world.newWrecks().size();
        waiting += world.newWrecks().size();
        REQUIRE(frame.bitmapWrites == (endsColumn || waiting > 0 ? 32 : 16));
        waiting -= !endsColumn && waiting > 0 ? 1 : 0;
    });
    CHECK(wrecks > 5);
}

TEST_CASE("the ship follows the terrain: OR, then AND, from its published place unless it banks") {
    std::set<int> attitudes;
    watchPlay([&](const ObservedFrame& frame, const World& world) {
        const bool level = world.ship().last.dy == 0;
        REQUIRE(frame.drawn.at(2).args[mode] == Graphics::OR);
        REQUIRE(frame.drawn.at(3).args[mode] == Graphics::AND);
        REQUIRE(isCopy(frame.drawn.at(2), {19, 0, 19, 20}, Graphics::OR) == level);
        REQUIRE(isCopy(frame.drawn.at(3), {0, 73, 16, 16}, Graphics::AND) == level);
        attitudes.insert(frame.drawn.at(2).args[top] * 160 + frame.drawn.at(2).args[left]);
    });
    CHECK(attitudes.size() == 3);
}

TEST_CASE("bullets are XOR on one frame and AND on the next") {
    int bulletsSeen = 0;
    watchPlay([&](const ObservedFrame& frame, const World& world) {
        const int expected = world.frame() % 2 == 0 ? Graphics::XOR : Graphics::AND;
        int bullets = 0;
        for (const Call& call : frame.drawn) {
            if (call.function == DrawFunction::copyOffScreenRegion && call.args[width] == 12 &&
                call.args[height] == 5) {
                REQUIRE(call.args[mode] == expected);
                ++bullets;
            }
        }
        REQUIRE(bullets == world.bullets().size());
        bulletsSeen += bullets;
    });
    CHECK(bulletsSeen > framesWatched);
}

TEST_CASE("all open ground is a gray on which a white shot shows, and none of it is black") {
    for (int number = 1; number <= levelCount; ++number) {
        const short* words =
            kvm::detail::ArrayAccess::elements(*lookOf(levelNumbered(number)).blockSet);
        for (int block = 0; block < 32; ++block) {
            if (stopsShots(static_cast<Block>(block))) {
                continue;
            }
            int black = 0;
            for (int y = block / 8 * blockSize; y < (block / 8 + 1) * blockSize; ++y) {
                black += std::popcount(static_cast<std::uint16_t>(words[8 + y * 8 + block % 8]));
            }
            CAPTURE(number);
            CAPTURE(block);
            CHECK(black >= 256 / 6);
            CHECK(black <= 256 / 2);
        }
    }
}

/// What the field should show, straight from the map and the block set.
bool groundPixel(const World& world, Point at) {
    const int x = at.x + world.scroll();
    const int block = static_cast<int>(world.ground().at({x / blockSize, at.y / blockSize}));
    const int y = block / 8 * blockSize + at.y % blockSize;
    const short* words = kvm::detail::ArrayAccess::elements(*lookOf(world.level()).blockSet);
    return (words[8 + y * 8 + block % 8] << x % blockSize & 0x8000) != 0;
}

TEST_CASE("the two Bitmaps always show the map, with its wrecks") {
    std::optional<World> flown;
    palmkvm::test::TestDevice device([&] {
        World& world = flown.emplace(levelNumbered(2), Player{.shield = 1000});
        Terrain terrain;
        terrain.begin(world.ground(), *lookOf(world.level()).blockSet);
        for (;; kvm::Thread::sleep(100)) {
            world.step({.dy = world.frame() / 30 % 2 * 2 - 1, .fire = world.frame() % 20 < 4});
            for (const Cell cell : world.newWrecks()) {
                terrain.rebuild(cell);
            }
            terrain.buildAhead(world.ground(), world.scroll());
            terrain.draw(world.scroll());
        }
    });
    // Every 19th step, which comes round to each offset, and after a volley's wrecks are in.
    for (int lastWreck = 0; !flown || flown->frame() < 1200;) {
        if (device.step().calls == 0) {
            continue;
        }
        lastWreck = flown->newWrecks().empty() ? lastWreck : flown->frame();
        if (flown->frame() % 19 != 0 || flown->frame() < lastWreck + 3) {
            continue;
        }
        int wrong = 0;
        for (int y = 0; y < field.height; ++y) {
            for (int x = 0; x < field.width; ++x) {
                wrong += device.screen().pixel({x, y}) != groundPixel(*flown, {x, y}) ? 1 : 0;
            }
        }
        REQUIRE(wrong == 0);
    }
    CHECK(flown->targetsHit() > 3);
}

TEST_CASE("a sky left to fill up still leaves a frame time for the terrain and the strip") {
    palmkvm::test::TestDevice device([] {
        for (int number = 1; number <= levelCount; ++number) {
            // A ship that fires along the top edge, and so hits little.
            World world(levelNumbered(number), {.weapon = Weapon::lance, .shield = 1000});
            for (; world.frame() < 1500; kvm::Thread::sleep(30)) {
                world.step({-1, -1, true});
                drawFigures(world);
            }
        }
    });
    palmkvm::Micros worst{};
    while (!device.ended()) {
        worst = std::max(worst, device.step().busy());
    }
    CHECK(worst > 20ms);
    CHECK(worst < palmkvm::Frame::budget - 20ms);
}

// For tools/pictures, which marks the screen at 56 and the column under construction at 224.
TEST_CASE("write the Bitmaps" * doctest::skip()) {
    Cockpit cockpit;
    const ObservedFrame* frame = &cockpit.fly();
    while (cockpit.world().level().number < 2 || cockpit.world().scroll() < 2 * 160 + 56) {
        frame = &cockpit.fly();
    }
    REQUIRE(frame->drawn.at(0).args[left] == -56);
    arcade::test::saveBitmap(frame->drawn.at(0).bitmap, "left.pbm");
    arcade::test::saveBitmap(frame->drawn.at(1).bitmap, "right.pbm");
}

} // namespace
} // namespace warp::test
