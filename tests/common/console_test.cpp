#include "common/console.hpp"
#include "games/cabinet.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>
#include <kvm/kvm.hpp>

namespace arcade {
namespace {

using namespace std::chrono_literals;
using palmkvm::Button;
using palmkvm::Micros;
namespace input = palmkvm::input;

struct Beat {
    Micros time;
    Input input;
};

/// A game loop that notes what each frame was given.
struct Loop {
    explicit Loop(int workMillis = 30, const std::function<void(Console&, int)>& each = {})
        : device(
              [this, workMillis, each] {
                  Console console;
                  for (int frame = 0;; ++frame) {
                      kvm::Graphics::clearScreen();
                      kvm::spend(workMillis * 1000 / 11);
                      if (each) {
                          each(console, frame);
                      }
                      const Input& input = console.tick();
                      beats.push_back({device.machine().now(), input});
                  }
              },
              {}, test::keyRepeat) {}

    int presses(Key key) const {
        return static_cast<int>(std::ranges::count_if(
            beats, [&](const Beat& beat) { return beat.input.pressed.has(key); }));
    }

    std::vector<Beat> beats;
    palmkvm::test::TestDevice device;
};

TEST_CASE("frames keep their pace whatever their work, up to a whole frame's") {
    for (const int work : {0, 20, 45}) {
        Loop loop(work);
        loop.device.runFor(6600ms);
        CHECK(loop.beats.size() >= 99);
        CHECK(loop.beats.size() <= 101);
    }
}

TEST_CASE("the shortest tap is one press, held for one frame") {
    Loop loop;
    for (int tap = 0; tap < 20; ++tap) {
        loop.device.input(input::Press{Button::hard4}, 100ms + tap * 170ms);
        loop.device.input(input::Release{Button::hard4}, 100ms + tap * 170ms);
    }
    loop.device.runFor(4s);
    CHECK(loop.presses(Key::fire) == 20);
    CHECK(std::ranges::count_if(
              loop.beats, [](const Beat& beat) { return beat.input.held.has(Key::fire); }) == 20);
}

TEST_CASE("up to four buttons are each pressed once, held with no stall, and let go promptly") {
    constexpr std::array keys{Key::up, Key::left, Key::right, Key::fire};
    palmkvm::test::Seeded random(3);
    for (int trial = 0; trial < 300; ++trial) {
        CAPTURE(trial);
        Loop loop(random.between(0, 45));
        const int count = random.between(1, 4);
        std::array<palmkvm::Millis, 4> down{};
        std::array<palmkvm::Millis, 4> up{};
        for (int i = 0; i < count; ++i) {
            down[i] = (i == 0 ? 50ms : down[i - 1]) + random.between(0, 200) * 1ms;
            loop.device.input(input::Press{test::buttonFor(keys[i])}, down[i]);
        }
        for (int i = 0; i < count; ++i) {
            up[i] = (i == 0 ? 1200ms : up[i - 1]) + random.between(0, 200) * 1ms;
            loop.device.input(input::Release{test::buttonFor(keys[i])}, up[i]);
        }
        loop.device.runFor(2400ms);

        for (int i = 0; i < count; ++i) {
            REQUIRE(loop.presses(keys[i]) == 1);
            for (const Beat& beat : loop.beats) {
                const bool held = beat.input.held.has(keys[i]);
                REQUIRE((held || beat.time < down[i] + 30ms || beat.time > up[i]));
                REQUIRE((!held || (beat.time >= down[i] && beat.time < up[i] + 2 * 66ms)));
            }
        }
    }
}

TEST_CASE("of two held directions, the later one steers until it is let go") {
    Loop loop;
    loop.device.press(Button::up);
    loop.device.runFor(300ms);
    loop.device.press(Button::hard3);
    loop.device.runFor(300ms);
    CHECK(loop.beats.back().input.direction == Key::right);
    loop.device.release(Button::hard3);
    loop.device.runFor(300ms);
    CHECK(loop.beats.back().input.direction == Key::up);
}

TEST_CASE("a tune plays while the game goes on, and only a sound of its rank cuts it off") {
    static constexpr Note tune[] = {{100, 200}, {200, 200}, {300, 200}};
    static constexpr Note beep[] = {{999, 10}};
    for (const Rank rank : {Rank::effect, Rank::tune}) {
        Loop loop(10, [rank](Console& console, int frame) {
            if (frame == 2) {
                console.play(tune, Rank::tune);
            } else if (frame == 3) {
                console.play(beep, rank);
            }
        });
        loop.device.runFor(1s);
        std::vector<int> heard;
        for (const palmkvm::Tone& tone : loop.device.machine().output().tones) {
            heard.push_back(tone.hertz);
        }
        CHECK(heard == (rank == Rank::tune ? std::vector{100, 999} : std::vector{100, 200, 300}));
        CHECK(loop.beats.size() >= 14);
    }
}

} // namespace
} // namespace arcade
