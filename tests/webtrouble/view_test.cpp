#include "bot.hpp"
#include "common/sprites.hpp"
#include "support/test_device.hpp"
#include "view/view.hpp"
#include "webtrouble_art.hpp"

#include <doctest/doctest.h>
#include <kvm/kvm.hpp>

#include <set>

namespace webtrouble::test {
namespace {

using kvm::Graphics;
using palmkvm::Surface;
using palmkvm::test::picture;
using palmkvm::test::screenOf;
using palmkvm::test::TestDevice;

/// Plays a level to its end. After each frame, the screen as one View has kept it up is compared
/// with what a new View paints from nothing. Returns the first frame that differs.
std::optional<int> firstStaleFrame(Round& round, const std::function<Command()>& player) {
    std::optional<int> stale;
    TestDevice device([&] {
        arcade::loadSheet(sheetFor(round.monsters().front().design()));
        View view(round);
        view.paint();
        while (!stale && !(round.isOver() && round.stage() == Round::Stage::cleared) &&
               round.frame() < 1500) {
            if (round.isOver()) {
                round.restart();
            }
            round.step(player());
            view.update();
            const Surface updated = device.screen();
            Graphics::drawRectangle(0, 0, 160, 160, Graphics::GRAY, 0);
            View(round).paint();
            if (device.screen() != updated) {
                stale = round.frame();
            }
        }
    });
    device.runToEnd();
    REQUIRE(device.ended());
    return stale;
}

std::string rowsOf(const kvm::Array<short>& look, int first, int count) {
    return picture(screenOf([&] { Graphics::drawBitmap(0, -first, kvm::Bitmap(look)); }),
                   palmkvm::Rect::sized(0, 0, 14, count));
}

} // namespace

TEST_CASE("the incrementally updated screen equals a full redraw, as a bot clears a level") {
    for (const int level : {2, 9, 26}) {
        CAPTURE(level);
        Round round(level, {}, level);
        Bot bot;
        CHECK(firstStaleFrame(round, [&] { return bot.command(round); }).value_or(0) == 0);
        CHECK(round.stage() == Round::Stage::cleared);
    }
}

TEST_CASE("the incrementally updated screen equals a full redraw, under random play") {
    Round round(12, {.lives = 999}, 1);
    // It starts near the end of its time, to see the hourglass blink and run out.
    round.cashTime(Round::fullTime - Round::hurryTime - 20);
    std::minstd_rand random(2);
    const auto player = [&] {
        const auto roll = random() % 24;
        return Command{.pressed = roll < 4 ? directions[roll] : Direction::none,
                       .snare = roll == 4};
    };
    CHECK(firstStaleFrame(round, player).value_or(0) == 0);
    CHECK(round.tally().lives < 998);
}

TEST_CASE("a cell shows its plain texture at first, and its exposed one once surrounded") {
    Round round(32, {}, 32);
    // With no sheet loaded, a sprite is a white square. Cells near one are passed over.
    const auto shown = [&] { return screenOf([&] { View(round).paint(); }); };
    const Surface before = shown();
    playOut(round);
    const Surface after = shown();
    int compared = 0;
    for (const Cell cell : allCells) {
        const Point corner = pixelOf(cornerOf(cell)) + Point{3, 3};
        const auto area = palmkvm::Rect::sized(corner.x, corner.y, 14, textureRows);
        const int first = (round.maze().texture(cell) - 1) * textureRows;
        const auto isClear = [&](Point figure) {
            return distance(figure, corner + Point{7, 7}) > 2 * cellWidth;
        };
        if (round.maze().texture(cell) != gap && cell.column > 0 && cell.column < columns - 1 &&
            isClear(round.spider().pixel())) {
            CHECK(picture(before, area) == rowsOf(art::plainTextures, first, textureRows));
            CHECK(picture(after, area) == rowsOf(art::exposedTextures, first, textureRows));
            ++compared;
        }
    }
    CHECK(compared >= 10);
}

TEST_CASE("every street's piece changes its look when it is cleared, and nothing else changes") {
    TestDevice device([&] {
        const Maze maze(levelNumbered(1));
        Backdrop backdrop(maze);
        for (const Position position :
             {Position{7, 4}, {8, 4}, {9, 4}, {10, 4}, {11, 4}, {7, 5}, {7, 6}, {37, 19}}) {
            backdrop.draw();
            const Surface before = device.screen();
            const Area changed = backdrop.clearStreet(position);
            backdrop.drawPart(changed);
            Graphics::resetDrawRegion();
            const Surface after = device.screen();
            backdrop.draw();
            CHECK(changed.contains(pixelOf(position)));
            CHECK(after != before);
            CHECK(after == device.screen());
        }
    });
    device.runToEnd();
}

TEST_CASE("the 24 textures have 48 different looks") {
    std::set<std::string> looks;
    for (int texture = 0; texture < textureCount; ++texture) {
        looks.insert(rowsOf(art::plainTextures, texture * textureRows, textureRows));
        looks.insert(rowsOf(art::exposedTextures, texture * textureRows, textureRows));
    }
    CHECK(looks.size() == 48);
}

TEST_CASE("each of the five figures has twelve different phases") {
    const auto countPhases = [](const Phases& phases, Design onSheet) {
        std::set<palmkvm::FrameHash> looks;
        for (const kvm::Sprite& phase : phases) {
            looks.insert(screenOf([&] {
                             arcade::loadSheet(sheetFor(onSheet));
                             kvm::Graphics::clearScreen();
                             arcade::drawSprite(phase, 0, 0);
                         }).hash());
        }
        return looks.size();
    };
    CHECK(countPhases(art::common::spider, Design::wasp) == 12);
    for (const Design design : {Design::wasp, Design::cyclops, Design::bat, Design::snapper}) {
        CHECK(countPhases(phasesOf(design), design) == 12);
    }
}

TEST_CASE("a level's monsters are on one sheet") {
    for (int level = 1; level <= levelCount; ++level) {
        const Round round(level, {}, 1);
        CHECK(&sheetFor(round.monsters().front().design()) ==
              &sheetFor(round.monsters().back().design()));
    }
}

} // namespace webtrouble::test
