#include "replay/history/search.hpp"
#include "support/programs.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

ProgramPtr sampler() {
    return testProgram("sampler");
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

/// A runner that cannot be copied, as on a host with no fork.
class Uncopyable final : public Runner {
public:
    explicit Uncopyable(std::unique_ptr<Runner> inner) : inner_(std::move(inner)) {}
    const RunState& state() const override { return inner_->state(); }
    std::optional<Reply> run(const Request& request, const KeepWaiting& keepWaiting) override {
        return inner_->run(request, keepWaiting);
    }

private:
    std::unique_ptr<Runner> inner_;
};

TEST_CASE("with no fork, seeks and a pixel's history work by plain replay") {
    Session session(sampler(),
                    {.history = inputOf("700 type c\n"),
                     .startRunner = [](const ProgramPtr& program, const Start& start) {
                         return std::make_unique<Uncopyable>(ProcessRunner::start(program, start));
                     }});
    session.seek(300);
    for (const FrameNumber frame : {299, 5, 120, 119, 0, 300}) {
        REQUIRE(session.seek(frame));
        CHECK(shown(session) == session.timeline().frames()[frame].hash);
    }
    CHECK(session.takeNotices().empty());
    CHECK(pixelHistory(session.timeline(), {.at = {102, 102}, .moment = {300}})
              .value()
              .at(0)
              .moment.frame == 14);
}

/// Stands at a frame, and counts how many of it there are.
class CountedRunner final : public Runner {
public:
    CountedRunner(FrameNumber frames, std::shared_ptr<int> token)
        : state_{.framesEnded = frames}, token_(std::move(token)) {}
    const RunState& state() const override { return state_; }
    std::optional<Reply> run(const Request&, const KeepWaiting&) override { return std::nullopt; }
    std::unique_ptr<Runner> copy() const override { return std::make_unique<CountedRunner>(*this); }

private:
    RunState state_;
    std::shared_ptr<int> token_;
};

TEST_CASE("checkpoints past the limit are evicted, and thin out away from the frame in view") {
    const auto token = std::make_shared<int>();
    Checkpoints checkpoints;
    constexpr FrameNumber last = 100'000;
    for (FrameNumber frame = 0; frame <= last; frame += 100) {
        checkpoints.add(CountedRunner(frame, token));
    }
    CHECK(token.use_count() == Checkpoints::limit + 1);
    const auto replayFor = [&](FrameNumber frame) {
        return frame - checkpoints.atOrBefore(frame)->state().framesEnded;
    };
    CHECK(replayFor(0) == 0);
    CHECK(replayFor(last - 1) < 300);
    for (FrameNumber frame = 0; frame < last; frame += 997) {
        CHECK(replayFor(frame) < last / 10);
    }
    checkpoints.dropAfter(0);
    CHECK(token.use_count() == 2);
}

TEST_CASE("a recording pauses at its end, and goes live only when play is asked for again") {
    Session first(sampler(), {});
    playFor(first, 500ms);
    Session watcher(sampler(), {.history = inputOf(recordingSoFar(first.timeline()))});
    CHECK(playFor(watcher, 5s) == "The recording ends here");
    CHECK(watcher.frameNumber() == first.frameNumber());
    CHECK(watcher.mode() == Session::Mode::playback);
    CHECK_FALSE(playFor(watcher, 100ms));
    CHECK(watcher.mode() == Session::Mode::live);
}

TEST_CASE("a recording of a game that has changed plays all its input, and says where it differs") {
    Session first(sampler(), {.history = inputOf("3000 type c\n3500 end\n")});
    playFor(first, 3500ms);
    Session changed(testProgram("sampler_rebuilt"),
                    {.history = inputOf(recordingSoFar(first.timeline()))});
    SUBCASE("in play") {
        CHECK(playFor(changed, 5s) == "The recording ends here");
    }
    SUBCASE("in the debugger, which pauses there") {
        changed.setInspecting(true);
        CHECK(mentions(playFor(changed, 5s).value_or(""), "at frame 40"));
        CHECK(playFor(changed, 5s) == "The recording ends here");
    }
    SUBCASE("resumed") {
        CHECK(changed.resume());
    }
    CHECK(mentions(changed.takeNotices().at(0), "at frame 40"));
    CHECK(changed.state().frameScreen.pixel({102, 102}));
}

TEST_CASE("resuming a plain input file goes to its end") {
    Session session(sampler(), {.history = inputOf("1000 type c\n")});
    CHECK(session.resume());
    CHECK(session.state().frameScreen.pixel({102, 102}));
    CHECK(session.state().now < 1100ms);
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
    type(session, 'a');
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
    CHECK(mentions(replay.takeNotices().at(0), "at frame " + std::to_string(first) + ","));
    CHECK(replay.frameNumber() == 30);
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
