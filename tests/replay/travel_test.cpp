#include "support/programs.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

Module sampler() {
    return Module(programPath("sampler"));
}

FrameHash shown(const Session& session) {
    return session.state().frameScreen.hash();
}

bool hasInput(const Session& session, const input::Action& action) {
    const auto& all = session.timeline().history().input;
    return std::any_of(all.begin(), all.end(), [&](const auto& e) { return e.action == action; });
}

TEST_CASE("random seeks through a long run give the frames of straight play") {
    Session session(sampler(), {.history = inputOf("700 type c\n900000 type c\n")});
    REQUIRE(session.seek(60'000));
    const std::vector<Frame> straight = session.timeline().frames();
    Seeded random(1);
    for (int i = 0; i < 60; ++i) {
        const FrameNumber frame =
            i % 2 == 0 ? random.between(1, 60'000) : session.frameNumber() - 1;
        session.setInspecting(i % 3 == 0);
        REQUIRE(session.seek(frame));
        CHECK(session.frameNumber() == frame);
        CHECK(shown(session) == straight[frame].hash);
        CHECK(session.state().now == straight[frame].end);
    }
    CHECK(session.takeNotices().empty());
}

TEST_CASE("looking back keeps the future, and only playing on from the past drops it") {
    Session session(sampler(), {});
    playFor(session, 500ms);
    type(session, 'c');
    playFor(session, 500ms);
    const FrameNumber last = session.frameNumber();
    const FrameHash hash = shown(session);

    session.seek(2);
    while (session.frameNumber() < last) {
        session.step();
    }
    CHECK(shown(session) == hash);

    session.seek(2);
    playFor(session, 100ms);
    CHECK(session.frameCount() < last);
    CHECK(session.timeline().history().input.empty());
}

TEST_CASE("a held button applies to the stepped frame") {
    Session session(sampler(), {});
    session.seek(10);
    session.seek(4);
    session.input(input::Press{Button::hard2});
    session.step();
    REQUIRE(session.timeline().log().size() == 1);
    CHECK(session.timeline().log().back().text == "key 517\n");
    CHECK(session.frameCount() == 6);
}

TEST_CASE("a button that history holds is let go when play goes on from there") {
    Session session(sampler(), {});
    session.input(input::Press{Button::up});
    playFor(session, 200ms);
    session.input(input::Release{Button::up});
    playFor(session, 200ms);
    session.seek(1);
    playFor(session, 1s);
    CHECK(hasInput(session, input::Release{Button::up}));
    CHECK(session.timeline().log().size() == 1);
}

TEST_CASE("an input file plays on until the player takes over") {
    Session session(sampler(), {.history = inputOf("300 type c\n900 type b\n")});
    playFor(session, 500ms);
    CHECK(hasInput(session, input::Stroke{'b'}));
    type(session, 'l');
    playFor(session, 100ms);
    CHECK(hasInput(session, input::Stroke{'c'}));
    CHECK_FALSE(hasInput(session, input::Stroke{'b'}));
}

TEST_CASE("after a crash the cause is known, and one can step back and play on") {
    Session session(sampler(), {});
    playFor(session, 300ms);
    type(session, 'd');
    CHECK(mentions(playFor(session, 1s).value_or(""), "division by zero"));
    REQUIRE(session.failure() != nullptr);
    const FrameNumber last = session.frameNumber();
    session.setInspecting(true);
    CHECK(session.timeline().inspection() != nullptr);

    CHECK(session.seek(last - 1));
    CHECK(session.failure() == nullptr);
    CHECK_FALSE(playFor(session, 1s));
    CHECK(session.frameNumber() > last);
}

TEST_CASE("the wait for a hung game can be given up, and the timeline still works") {
    Session session(sampler(), {}, [](ShareDone) { return false; });
    playFor(session, 300ms);
    type(session, 'h');
    CHECK(session.step().stop);
    CHECK(session.seek(1));
    CHECK_FALSE(playFor(session, 300ms));
}

TEST_CASE("a game that is not deterministic is found out at its first differing frame") {
    Session session(sampler(), {.history = inputOf("1000 type p\n")});
    session.seek(30);
    const auto& frames = session.timeline().frames();
    const auto first = static_cast<int>(
        std::count_if(frames.begin(), frames.end(), [](const Frame& f) { return f.end <= 1s; }));
    Session replay(sampler(), {.history = inputOf(recordingSoFar(session.timeline()))});
    replay.resume();
    CHECK(mentions(replay.takeNotices().at(0), "at frame " + std::to_string(first) + ":"));
    CHECK(replay.frameNumber() == first - 1);
}

TEST_CASE("shades are the share of time that each pixel was black") {
    Session session(sampler(), {.history = inputOf("1020 type c\n")});
    session.play(1000ms);
    const Shades shades = session.play(1080ms, true).shades;
    CHECK(shades.at(102 * screenSize + 102) == 191);
    CHECK(shades.at(90 * screenSize) == 0);
}

} // namespace
} // namespace palmkvm::test
