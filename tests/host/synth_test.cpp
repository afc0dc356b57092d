#include "handheld/synth.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

using namespace palmkvm;

namespace {

struct Heard {
    int hertz = 0;
    float peak = 0;
};

Heard listen(Synth& synth, Millis time) {
    std::vector<float> samples(Synth::sampleRate * time.count() / 1000);
    synth.render(samples);
    Heard heard;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        heard.hertz += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
        heard.peak = std::max(heard.peak, samples[i]);
    }
    heard.hertz = static_cast<int>(heard.hertz * 1000 / time.count());
    return heard;
}

doctest::Approx about(int hertz) {
    return doctest::Approx(hertz).epsilon(0.05);
}

} // namespace

TEST_CASE("a tone starts at once, has its pitch and ends on time") {
    Synth synth;
    synth.add({.start = 90s, .duration = 70ms, .hertz = 1000});
    CHECK(synth.remaining() == 70ms);
    CHECK(listen(synth, 70ms).hertz == about(1000));
    listen(synth, 2ms);
    CHECK(listen(synth, 50ms).peak == 0);
}

TEST_CASE("tones that arrive together keep their spacing, and each cuts off the last") {
    Synth synth;
    synth.add({.start = 0ms, .duration = 1s, .hertz = 500});
    synth.add({.start = 50ms, .duration = 30ms, .hertz = 2000});
    synth.add({.start = 120ms, .duration = 50ms, .hertz = 1000});
    CHECK(listen(synth, 50ms).hertz == about(500));
    CHECK(listen(synth, 30ms).hertz == about(2000));
    listen(synth, 2ms);
    CHECK(listen(synth, 38ms).peak == 0);
    CHECK(listen(synth, 50ms).hertz == about(1000));
}

TEST_CASE("slow motion lengthens a tone and keeps its pitch") {
    Synth synth;
    synth.add({.duration = 50ms, .hertz = 800}, 25);
    CHECK(listen(synth, 200ms).hertz == about(800));
}

TEST_CASE("the game's volume and the user's both make a tone quieter") {
    const auto peak = [](int game, int user) {
        Synth synth;
        synth.setVolume(user);
        synth.add({.duration = 20ms, .hertz = 500, .volume = game});
        return listen(synth, 20ms).peak;
    };
    CHECK(peak(64, 100) < 1);
    CHECK(peak(32, 100) == doctest::Approx(peak(64, 100) / 2));
    CHECK(peak(64, 50) < peak(64, 100));
    CHECK(peak(64, 0) == 0);
}
