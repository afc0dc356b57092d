#include "handheld/player.hpp"
#include "host/save_slots.hpp"
#include "support/programs.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

using namespace palmkvm;
using test::mentions;

namespace {

/// A window's loop, on a clock of the test's own.
struct Bench {
    explicit Bench(const char* program = "sampler", SessionOptions options = {})
        : player(test::testProgram(program), std::move(options)) {}
    explicit Bench(const ProgramPtr& game) : player(game, {}) {}

    /// Returns how often it had to wake.
    int wait(Micros span) {
        const HostTime end = now + span;
        int wakes = 0;
        for (player.update(now, mode); now < end; ++wakes) {
            now = std::clamp(player.due().value_or(end), now + 1ms, end);
            player.update(now, mode);
        }
        return wakes;
    }
    void type(char key) { player.input(input::Stroke{static_cast<std::uint8_t>(key)}); }
    double seconds() const { return std::chrono::duration<double>(state().now).count(); }
    const RunState& state() const { return player.session().state(); }
    FrameNumber frame() const { return player.session().frameNumber(); }
    int shade(Point at) const { return player.lcd().shades()[at.y * screenSize + at.x]; }

    Player player;
    Player::Mode mode;
    HostTime now = HostTime{} + 1h;
};

/// Within two ticks.
doctest::Approx about(double seconds) {
    return doctest::Approx(seconds).epsilon(0.021 / (1 + seconds));
}

} // namespace

TEST_CASE_FIXTURE(Bench, "device time follows the host's, at any speed") {
    wait(3s);
    CHECK(seconds() == about(3));
    mode.speed = 25;
    wait(4s);
    CHECK(seconds() == about(4));
    mode.speed = 400;
    wait(1s);
    CHECK(seconds() == about(8));
    CHECK(player.lcd().shades() == shadesOf(state().frameScreen));
}

TEST_CASE_FIXTURE(Bench, "a stall is not made up for") {
    wait(1s);
    now += 10s;
    wait(1s);
    CHECK(seconds() < 2.2);
}

TEST_CASE_FIXTURE(Bench, "paused or hidden, it never wakes and no time passes") {
    wait(1s);
    SUBCASE("paused") {
        player.setPaused(true);
    }
    SUBCASE("hidden") {
        mode.suspended = true;
    }
    const double before = seconds();
    CHECK(wait(1min) == 1);
    CHECK(seconds() == before);
    player.setPaused(false);
    mode.suspended = false;
    wait(1s);
    CHECK(seconds() == about(before + 1));
}

TEST_CASE("an idle game wakes the host seldom, even one that polls the clock") {
    Bench bench("echo");
    bench.wait(2s);
    CHECK(bench.wait(5s) <= 55);
    bench.type('p');
    bench.wait(2s);
    CHECK(bench.wait(5s) <= 105);
}

TEST_CASE("a key's repeats wake the host one by one only while they show something") {
    SessionOptions options;
    options.history.start.repeat = KeyRepeat{10ms, 10ms};
    Bench bench("echo", options);
    bench.wait(200ms);
    bench.player.input(input::Press{Button::down});
    bench.wait(100ms);
    const std::uint64_t pictures = bench.player.lcd().revision();
    bench.wait(2s);
    CHECK(bench.player.lcd().revision() - pictures >= 150);

    bench.player.input(input::Release{Button::down});
    bench.player.input(input::Press{Button::up});
    bench.wait(1100ms);
    CHECK(bench.wait(2s) <= 45);
}

TEST_CASE("with a lead, a frame's work takes one wake, and the frames are the same") {
    const auto play = [](Micros lead) {
        Bench bench(test::shippedGame("warp"));
        bench.mode.lead = lead;
        bench.wait(1s);
        const int wakes = bench.wait(10s);
        CHECK(bench.seconds() >= 10.9);
        CHECK(bench.seconds() <= 11.06);
        std::vector<FrameHash> hashes;
        for (const Frame& frame :
             std::span(bench.player.session().timeline().frames()).first(150)) {
            hashes.push_back(frame.hash);
        }
        return std::pair(wakes, hashes);
    };
    const auto [wakes, hashes] = play(0ms);
    const auto [fewerWakes, sameHashes] = play(50ms);
    CHECK(fewerWakes < wakes);
    CHECK(fewerWakes <= 220);
    CHECK(sameHashes == hashes);
}

TEST_CASE("input to an idle game is stamped with the present and answered within two ticks") {
    Bench bench("echo");
    bench.wait(2055ms);
    bench.type('t');
    bench.wait(20ms);
    CHECK(bench.player.session().timeline().history().input.at(0).time == 2051ms);
    CHECK(bench.player.takeTones().at(0).hertz == 1000);
}

TEST_CASE_FIXTURE(Bench, "the step key pauses, then goes a frame either way") {
    wait(1s);
    player.step();
    REQUIRE(player.paused());
    const FrameNumber start = frame();
    const Shades picture = player.lcd().shades();
    player.stepBack();
    player.stepBack();
    CHECK(frame() == start - 2);
    CHECK(player.lcd().shades() != picture);
    player.step();
    player.step();
    CHECK(frame() == start);
    CHECK(player.lcd().shades() == picture);

    type('c');
    player.step();
    player.step();
    CHECK(shade({102, 102}) == 255);
}

TEST_CASE_FIXTURE(Bench, "rewinding goes back at twice the speed, and play goes on from there") {
    wait(3s);
    type('c');
    wait(1s);
    mode.rewinding = true;
    wait(1s);
    CHECK(seconds() == doctest::Approx(2).epsilon(0.05));
    mode.rewinding = false;
    wait(2s);
    CHECK(seconds() == doctest::Approx(4).epsilon(0.05));
    CHECK(shade({102, 102}) == 0);
}

TEST_CASE("a crash pauses with its cause, and rewinding or a quick load leads out of it") {
    const test::Workshop shop;
    Bench bench("sampler", {.stateFolder = StateFolder(shop / "state")});
    bench.wait(1s);
    bench.player.quickSave();
    bench.wait(1s);
    bench.type('n');
    bench.wait(1s);
    bench.player.setPaused(false);
    CHECK(bench.player.paused());
    CHECK(mentions(bench.player.stopReason(), "null"));
    SUBCASE("rewinding") {
        bench.mode.rewinding = true;
        bench.wait(500ms);
        bench.mode.rewinding = false;
    }
    SUBCASE("quick load") {
        bench.player.quickLoad();
    }
    bench.wait(2s);
    CHECK(bench.player.stopReason().empty());
    CHECK(bench.seconds() == doctest::Approx(3).epsilon(0.05));
}

TEST_CASE("each save slot has its own run, picture and time") {
    const test::Workshop shop;
    Bench bench("sampler", {.stateFolder = StateFolder(shop / "state")});
    std::map<int, Surface> screens;
    for (const int slot : {0, 2}) {
        bench.wait(1s);
        bench.player.setSlot(slot);
        bench.player.quickSave();
        screens[slot] = bench.state().frameScreen;
    }
    const SaveSlots slots(bench.player.session(), 0);
    CHECK_FALSE(slots.preview(1));
    for (const auto& [slot, screen] : screens) {
        CHECK((slots.preview(slot).value().picture == screen));
        CHECK(mentions(slots.preview(slot)->when, ":"));
        bench.player.setSlot(slot);
        bench.player.quickLoad();
        CHECK((bench.state().frameScreen == screen));
    }
}

TEST_CASE("a resumed run waits at its end for the player") {
    Bench first;
    first.wait(1s);
    first.player.setPaused(true);
    Bench second("sampler", {.history = first.player.session().timeline().asRecording()});
    second.player.resume();
    second.wait(1s);
    CHECK(second.frame() == first.frame());
    second.type('c');
    second.wait(1s);
    CHECK(second.shade({102, 102}) == 255);
}

TEST_CASE("a watched game is reloaded once its file has changed and stands still") {
    const test::Workshop shop;
    const auto build = [&](const char* name) {
        return shop.write("game.so", test::testProgram(name)->image());
    };
    Player player(Module::read(build("sampler")), {});
    player.watchFiles();
    player.seek(50);
    build("sampler_rebuilt");
    for (HostTime now; now < HostTime{} + 1s; now += FileWatch::period) {
        player.update(now, {});
    }
    CHECK(player.session().takeNotices() ==
          NoticeList{"Reloaded at frame 50; the first frame to differ is 40"});
}

TEST_CASE("erasing and redrawing without a wait shows as a steady gray") {
    Bench bench("echo");
    bench.wait(100ms);
    bench.type('f');
    bench.wait(1s);
    for (int look = 0; look < 20; ++look) {
        bench.wait(17ms);
        CHECK(bench.shade({5, 105}) == doctest::Approx(180).epsilon(0.1));
    }
}

TEST_CASE("the authentic look fades a pixel in, and changes no frame") {
    const auto play = [](bool slowPanel, int least, int most) {
        Bench bench;
        bench.mode.slowPanel = slowPanel;
        bench.wait(1s);
        bench.type('c');
        bench.wait(60ms);
        CHECK(bench.shade({102, 102}) >= least);
        CHECK(bench.shade({102, 102}) <= most);
        bench.wait(1s);
        CHECK(bench.shade({102, 102}) == 255);
        return bench.player.session().timeline().asRecording().marks;
    };
    CHECK(play(true, 100, 220) == play(false, 255, 255));
}
