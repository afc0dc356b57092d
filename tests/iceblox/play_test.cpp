// The running game, played at the device's buttons.

#include "bot.hpp"
#include "common/sprites.hpp"
#include "games/saved_records.hpp"
#include "iceblox_art.hpp"
#include "session.hpp"
#include "support/seeded.hpp"
#include "view/looks.hpp"

#include <doctest/doctest.h>
#include <kvm/system.hpp>

namespace iceblox::test {
namespace {

using kvm::Graphics;
using palmkvm::test::picture;

TEST_CASE("the bot clears six levels within budget, and its name and progress survive a restart") {
    palmkvm::Start restart;
    int score = 0;
    {
        Session session;
        const World& world = session.world();
        for (Bot bot; world.level() < 7;) {
            REQUIRE(session.steer(bot.wish(world)).busy() <= palmkvm::Frame::budget);
            REQUIRE(session.now() < 20min);
        }
        for (int tick = 0; world.phase() != Phase::gameOver; ++tick) {
            REQUIRE(tick < 10'000);
            session.steer(headings[tick / 40 % headings.size()]);
        }
        session.releaseAll();
        score = world.score();
        session.device().runFor(5s);
        session.device().type("Pip");
        session.push(Key::fire);
        restart = arcade::test::restartOf(session.device());
    }
    CHECK(std::ranges::count(arcade::test::recordsIn(restart, "IceB").scores,
                             arcade::HighScore{"PIP", score, 7}) == 1);

    Session session(restart);
    CHECK(session.world().level() == 7);
    CHECK(session.world().score() == 0);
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
            scene.begin(world.level());
            scene.drawAll(world);
            Bot bot;
            Heading blunder = Heading::right;
            for (int tick = 0; !world.isOver() && tick < 800; ++tick) {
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
    Session session;
    int seen = 0;
    for (int tick = 0; tick < 60; ++tick) {
        const std::vector<palmkvm::test::Call>& calls = session.step().drawn;
        for (int phase = session.world().ticksInPhase();
             const Flame& flame : session.world().flames()) {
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
    Session session;
    CHECK(session.step().drawn.size() == 2);
    const palmkvm::Micros start = session.now();
    for (int tick = 0; tick < 100; ++tick) {
        session.step();
    }
    CHECK(std::chrono::round<palmkvm::Millis>((session.now() - start) / 100) == 100ms);
}

TEST_CASE("a held button moves him on every frame, and he takes no step after its release") {
    Session session;
    for (int tick = 1; tick <= penguinTicksPerCell; ++tick) {
        session.steer(Heading::right);
        REQUIRE(session.world().penguin().at.x == tick * 6);
    }
    session.steer(std::nullopt);
    CHECK(session.world().penguin().action == Action::standing);
}

TEST_CASE("a tap in the middle of a step is taken at its end") {
    Session session;
    session.steer(Heading::right);
    session.steer(Heading::down);
    for (int tick = 0; tick < 3; ++tick) {
        session.steer(std::nullopt);
        REQUIRE(session.world().penguin().heading == Heading::right);
    }
    session.step();
    CHECK(session.world().penguin().heading == Heading::down);
}

TEST_CASE("he walks to the pen, and stops under it") {
    Session session;
    const Point below = squareAt(Position::of({0, 1})).centre();
    session.device().input(palmkvm::input::Pen{{below.x, below.y}});
    session.device().runFor(2s);
    CHECK(session.world().penguin().at == Position::of({0, 1}));
}

TEST_CASE("fire breaks the ice that he faces, and leaves him where he is") {
    Session session;
    const World& world = session.world();
    Bot bot;
    while (std::ranges::count(world.events(), Event::Kind::cracked, &Event::kind) == 0) {
        session.steer(bot.wish(world));
    }
    const Penguin before = world.penguin();
    session.holdOnly(Key::fire);
    session.device().runFor(1s);
    CHECK(world.field().isFree(before.at.nearestCell().next(before.heading)));
    CHECK(world.penguin().at == before.at);
}

TEST_CASE("a pause stops the world, and leaves no mark on the screen") {
    Session session;
    session.device().runFor(3s);
    session.step();
    const std::string before = picture(session.device().screen());
    const int tick = session.world().ticksInPhase();
    session.push(Key::pause);
    session.device().runFor(2s);
    CHECK(session.world().ticksInPhase() == tick);
    CHECK(picture(session.device().screen()) != before);
    session.device().tap(palmkvm::Button::hard1);
    while (session.device().step().calls == 0) {
    }
    CHECK(picture(session.device().screen()) == before);
}

// Run it with: test_iceblox --no-skip --test-case='write the demo'
TEST_CASE("write the demo" * doctest::skip()) {
    Session session;
    for (Bot bot; session.now() < 180s;) {
        session.steer(bot.wish(session.world()));
    }
    session.releaseAll();
    REQUIRE(session.world().lives() == startingLives);
    REQUIRE(session.world().level() >= 4);
    session.saveAsDemo("iceblox");
}

} // namespace
} // namespace iceblox::test
