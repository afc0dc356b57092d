// The running game, played at the device's buttons.

#include "common/saved_records.hpp"
#include "common/sprites.hpp"
#include "iceblox_art.hpp"
#include "support/seeded.hpp"
#include "table.hpp"
#include "view/looks.hpp"

#include <doctest/doctest.h>
#include <kvm/system.hpp>

#include <fstream>

namespace iceblox::test {
namespace {

using kvm::Graphics;
using palmkvm::test::picture;

TEST_CASE("the bot clears six levels within budget, and its name and progress survive a restart") {
    palmkvm::Start restart;
    int score = 0;
    {
        Table table;
        table.start();
        const World& world = table.world();
        for (Bot bot; world.level() < 7;) {
            REQUIRE(table.steer(bot.wish(world)).busy() <= palmkvm::Frame::budget);
            REQUIRE(table.device.machine().now() < 20min);
        }
        for (int tick = 0; world.phase() != Phase::gameOver; ++tick) {
            REQUIRE(tick < 10'000);
            table.steer(headings[tick / 40 % headings.size()]);
        }
        table.hold(std::nullopt);
        score = world.score();
        table.device.runFor(5s);
        table.device.type("Pip");
        table.push(Button::hard4);
        restart = arcade::test::restartOf(table.device);
    }
    CHECK(std::ranges::count(arcade::test::recordsIn(restart, "IceB").scores,
                             arcade::HighScore{"PIP", score, 7}) == 1);

    Table table(restart);
    table.start(true);
    CHECK(table.world().level() == 7);
    CHECK(table.world().score() == 0);
}

TEST_CASE("the screen that is mended each frame equals one drawn afresh") {
    palmkvm::test::TestDevice device([] {
        const auto screen = [] { return palmkvm::Machine::instance()->display().screen(); };
        palmkvm::test::Seeded random(3);
        arcade::loadSheet(art::sprites::sheet);
        for (int game = 0; game < 12; ++game) {
            World world(1 + game / 2, game);
            Scene scene;
            Graphics::resetDrawRegion();
            scene.drawAll(world);
            Bot bot;
            Heading blunder = Heading::right;
            for (int tick = 0; world.phase() < Phase::levelDone && tick < 800; ++tick) {
                blunder = random.oneIn(6) ? headings[random.between(0, 3)] : blunder;
                world.tick(game % 2 == 0 ? bot.wish(world) : blunder);
                clipToRink();
                scene.update(world);
                const palmkvm::Surface mended = screen();

                for (const Area& part : {Area{0, 0, arcade::screenSize, rink.y}, rink}) {
                    Graphics::setDrawRegion(part.x, part.y, part.width, part.height);
                    Graphics::clearScreen();
                    scene.drawAll(world);
                }
                if (screen() != mended) {
                    CHECK(picture(mended) == picture(screen()));
                    return;
                }
            }
        }
        kvm::System::out.print("all equal");
    });
    device.runToEnd();
    CHECK(device.printed() == "all equal");
}

TEST_CASE("each flame is copied from the offscreen window by OR and then by AND") {
    Table table;
    table.start();
    int seen = 0;
    for (int tick = 0; tick < 60; ++tick) {
        const std::vector<palmkvm::test::Call>& calls = table.step().drawn;
        for (int phase = table.world().ticksInPhase();
             const Flame& flame : table.world().flames()) {
            const kvm::Sprite& look = flameLook(flame.heading(), false, ++phase);
            const Area place = figureAt(flame.at());
            const auto copy = [&](const kvm::SpriteImage& image, int mode) {
                return std::array{image.x,
                                  image.y,
                                  image.width,
                                  image.height,
                                  place.x + image.offsetX,
                                  place.y + image.offsetY,
                                  mode,
                                  Graphics::OFFSCREEN_WINDOW,
                                  Graphics::ONSCREEN_WINDOW};
            };
            if (flame.burning()) {
                const auto first = std::ranges::find(calls, copy(look.orImage, Graphics::OR),
                                                     &palmkvm::DrawCall::args);
                REQUIRE(calls.end() - first >= 2);
                REQUIRE(first[1].args == copy(look.andImage, Graphics::AND));
                ++seen;
            }
        }
    }
    CHECK(seen > 60);
}

TEST_CASE("a tick is 100 ms, and a frame in which nothing moves only copies the penguin") {
    Table table;
    table.start();
    CHECK(table.step().drawn.size() == 2);
    const palmkvm::Micros start = table.device.machine().now();
    for (int tick = 0; tick < 100; ++tick) {
        table.step();
    }
    CHECK(std::chrono::round<palmkvm::Millis>((table.device.machine().now() - start) / 100) ==
          100ms);
}

TEST_CASE("a held button moves him on every frame, and he takes no step after its release") {
    Table table;
    table.start();
    for (int tick = 1; tick <= penguinTicksPerCell; ++tick) {
        table.steer(Heading::right);
        REQUIRE(table.world().penguin().at.x == tick * 6);
    }
    table.steer(std::nullopt);
    CHECK(table.world().penguin().action == Action::standing);
}

TEST_CASE("a tap in the middle of a step is taken at its end") {
    Table table;
    table.start();
    table.steer(Heading::right);
    table.steer(Heading::down);
    for (int tick = 0; tick < 3; ++tick) {
        table.steer(std::nullopt);
        REQUIRE(table.world().penguin().heading == Heading::right);
    }
    table.step();
    CHECK(table.world().penguin().heading == Heading::down);
}

TEST_CASE("he walks to the pen, and stops under it") {
    Table table;
    table.start();
    const Point below = squareAt(Position::of({0, 1})).centre();
    table.device.input(palmkvm::input::Pen{{below.x, below.y}});
    table.device.runFor(2s);
    CHECK(table.world().penguin().at == Position::of({0, 1}));
}

TEST_CASE("fire breaks the ice that he faces, and leaves him where he is") {
    Table table;
    table.start();
    const World& world = table.world();
    Bot bot;
    while (std::ranges::count(world.events(), Event::Kind::cracked, &Event::kind) == 0) {
        table.steer(bot.wish(world));
    }
    const Penguin before = world.penguin();
    table.hold(Button::hard4);
    table.device.runFor(1s);
    CHECK(world.field().isFree(before.at.nearestCell().next(before.heading)));
    CHECK(world.penguin().at == before.at);
}

TEST_CASE("a pause stops the world, and leaves no mark on the screen") {
    Table table;
    table.start();
    table.device.runFor(3s);
    table.step();
    const std::string before = picture(table.device.screen());
    const int tick = table.world().ticksInPhase();
    table.push(Button::hard1);
    table.device.runFor(2s);
    CHECK(table.world().ticksInPhase() == tick);
    CHECK(picture(table.device.screen()) != before);
    table.device.tap(Button::hard1);
    while (table.device.step().calls == 0) {
    }
    CHECK(picture(table.device.screen()) == before);
}

// Run it with: test_iceblox --no-skip --test-case='write the demo'
TEST_CASE("write the demo" * doctest::skip()) {
    Table table;
    table.start();
    for (Bot bot; table.device.machine().now() < 180s;) {
        table.steer(bot.wish(table.world()));
    }
    table.hold(std::nullopt);
    REQUIRE(table.world().lives() == startingLives);
    REQUIRE(table.world().level() >= 4);
    std::ofstream(PALMKVM_SOURCE_DIR "/games/iceblox/demo.input")
        << "# Played by the tests' bot. docs/iceblox.md says how to make it again.\n"
        << table.inputFile;
}

} // namespace
} // namespace iceblox::test
