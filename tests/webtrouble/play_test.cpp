// The running game, played at the device's buttons.

#include "session.hpp"

#include <doctest/doctest.h>

namespace webtrouble::test {
namespace {

/// Whether the system font draws these words within a time.
bool comesToSay(Session& session, std::string_view words, palmkvm::Micros within) {
    for (const auto end = session.now() + within; session.now() < end;) {
        for (const palmkvm::test::Call& call : session.device().step().drawn) {
            if (call.string.find(words) != std::string::npos) {
                return true;
            }
        }
    }
    return false;
}

int pixelsFromBitmaps(const ObservedFrame& frame) {
    int pixels = 0;
    for (const palmkvm::test::Call& call : frame.drawn) {
        if (call.function == palmkvm::DrawFunction::drawBitmap) {
            pixels += call.area.width() * call.area.height();
        }
    }
    return pixels;
}

} // namespace

TEST_CASE("play holds 15 frames a second, and no frame is over budget or repaints the field") {
    for (const int level : {1, 10, 32}) {
        CAPTURE(level);
        Session session(level);
        Bot bot;
        const auto start = session.now();
        palmkvm::Micros worst{};
        int mostWrites = 0;
        int mostRepainted = 0;
        while (!session.round().isOver()) {
            const ObservedFrame& frame = session.step(bot);
            worst = std::max(worst, frame.busy());
            mostWrites = std::max(mostWrites, frame.bitmapWrites);
            mostRepainted = std::max(mostRepainted, pixelsFromBitmaps(frame));
        }
        CHECK(session.round().level() == level);
        CHECK(session.round().stage() == Round::Stage::cleared);
        CHECK(worst < palmkvm::Frame::budget / 2);
        CHECK(mostWrites <= 64);
        CHECK(mostRepainted > 0);
        CHECK(mostRepainted < fieldArea.width * fieldArea.height / 8);
        CHECK((session.now() - start) / 1ms / session.round().frame() <= 67);
    }
}

TEST_CASE("the next level follows a cleared one, with the score and the time bonus") {
    Session session(3);
    Bot bot;
    while (!session.round().isOver()) {
        session.step(bot);
    }
    const int due = session.round().tally().score + session.round().time() * points::timeLeft;
    CHECK(comesToSay(session, "Time bonus", 2s));
    CHECK(comesToSay(session, temperOf(Design::snapper).habit, 6s));
    CHECK(session.round().level() == 4);
    CHECK(session.round().tally().score == due);
}

TEST_CASE("clearing level 32 brings the ending") {
    Session session(32);
    for (Bot bot; !session.round().isOver();) {
        session.step(bot);
    }
    CHECK(comesToSay(session, "The last thread is tied", 8s));
}

TEST_CASE("a player who stands still loses three lives, and the game") {
    Session session;
    CHECK(comesToSay(session, "Score ", 600s));
    CHECK(session.round().tally().lives == 0);
}

TEST_CASE("pause stops the round, and leaves no mark on the screen") {
    const auto screenAfter = [](bool pausing) {
        Session session;
        session.device().runFor(2s);
        const int last = session.round().frame() + 10;
        if (pausing) {
            session.tap({Key::pause});
            session.device().runFor(5s);
            CHECK(session.round().frame() < last);
            session.tap({Key::pause});
        }
        while (session.round().frame() < last) {
            session.device().step();
        }
        return session.device().screen();
    };
    CHECK(screenAfter(true) == screenAfter(false));
}

// Run it with: test_webtrouble --no-skip --test-case='write the demo'
TEST_CASE("write the demo" * doctest::skip()) {
    Session session;
    for (Bot bot(5); session.now() < 180s;) {
        session.step(bot);
    }
    REQUIRE(session.round().tally().lives == 3);
    REQUIRE(session.round().level() >= 3);
    session.saveAsDemo("webtrouble");
}

} // namespace webtrouble::test
