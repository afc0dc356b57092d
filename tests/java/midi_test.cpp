#include "support/test_device.hpp"

#include "device/big_endian.hpp"
#include "device/midi.hpp"

#include <kvm/kvm.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <random>

using namespace palmkvm;

namespace {

/// At the default tempo, the default division makes a pulse 5 ms.
Bytes midiFile(const Bytes& track, std::uint16_t division = 100) {
    Bytes file{'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1};
    appendBigEndian(file, division);
    appendBigEndian(file, static_cast<std::uint32_t>(fourCc("MTrk")));
    appendBigEndian(file, static_cast<std::uint32_t>(track.size()));
    std::copy(track.begin(), track.end(), std::back_inserter(file));
    return file;
}

const Bytes melody{0,    0xC0, 1,               // an instrument
                   0,    0x90, 69,   127,       // A
                   20,   81,   64,              // a higher A, by running status
                   10,   69,   0,               // the first ends, and is already cut off
                   10,   0x80, 81,   0,         // silence
                   0,    0xF0, 2,    1,   0xF7, // system exclusive
                   0,    0xFF, 0x51, 3,   1,    0x86, 0xA0, // a pulse is now 1 ms
                   0x81, 0,    0x91, 60,  1,                // middle C, after 128 pulses
                   50,   0xFF, 0x2F, 0,   0xFF};            // the end, and junk

void checkTone(const Tone& tone, Micros start, Micros duration, int hertz, int volume) {
    CHECK(tone.start.count() == start.count());
    CHECK(tone.duration.count() == duration.count());
    CHECK(tone.hertz == hertz);
    CHECK(tone.volume == volume);
}

void play(const Bytes& file) {
    const kvm::Array<kvm::byte> midi(static_cast<int>(file.size()));
    std::copy(file.begin(), file.end(), kvm::detail::ArrayAccess::elements(midi));
    kvm::Graphics::playSMF(midi);
}

} // namespace

TEST_CASE("a MIDI track becomes one voice") {
    const Tune tune = parseMidi(midiFile(melody));
    REQUIRE(tune.tones.size() == 3);
    checkTone(tune.tones[0], 0ms, 100ms, 440, 64);
    checkTone(tune.tones[1], 100ms, 100ms, 880, 32);
    checkTone(tune.tones[2], 328ms, 50ms, 262, 1);
    CHECK(tune.length == 378ms);
}

TEST_CASE("every note has its equal-tempered pitch") {
    for (std::uint8_t note = 0; note < 128; ++note) {
        const Tune tune = parseMidi(midiFile({0, 0x90, note, 1, 1, note, 0}));
        CHECK(std::abs(tune.tones.at(0).hertz - 440 * std::exp2((note - 69) / 12.0)) < 0.54);
    }
}

TEST_CASE("a file timed in frames takes no notice of tempo") {
    CHECK(parseMidi(midiFile(melody, 0xE728)).length == 218ms); // 25 frames of 40 pulses
}

TEST_CASE("a bad MIDI file is refused with its cause") {
    CHECK_THROWS_WITH(parseMidi(Bytes(20)), "it does not start with \"MThd\"");
    CHECK_THROWS_WITH(parseMidi(midiFile(melody, 0)), "its time division is 0");
    CHECK_THROWS_WITH(parseMidi(midiFile({0, 0x90, 60})), "it is cut short");
    CHECK_THROWS_WITH(parseMidi(midiFile({0, 60, 1})),
                      "its track holds something that is not an event");
    CHECK_THROWS_WITH(parseMidi(midiFile({0xFF, 0xFF, 0xFF, 0x7F})), "it lasts more than 24 hours");
    CHECK_THROWS_WITH(parseMidi(Bytes(Tune::sizeLimit + 1)),
                      "it is larger than the limit of 256 KB");
}

TEST_CASE("a spoilt MIDI file is refused, or gives tones that are in order") {
    std::mt19937 random(4);
    int played = 0;
    for (int i = 0; i < 3000; ++i) {
        Bytes file = midiFile(melody);
        const std::size_t at = random() % file.size();
        file[at] = static_cast<std::uint8_t>(random());
        try {
            Micros end{};
            for (const Tone& tone : parseMidi(file).tones) {
                REQUIRE(tone.start >= end);
                end = tone.start + tone.duration;
            }
            ++played;
        } catch (const std::runtime_error&) {
        }
    }
    CHECK(played > 500);
}

TEST_CASE("playSMF blocks, and keeps time though notes fall between ticks") {
    Bytes track{0, 0x90, 60, 127};
    for (int i = 0; i < 99; ++i) {
        track.insert(track.end(), {3, 60, 127});
    }
    track.insert(track.end(), {3, 60, 0});
    test::TestDevice device([&] {
        play(midiFile(track));
        CHECK(Machine::instance()->now() == 1500ms);
    });
    device.runToEnd();
    const std::vector<Tone>& tones = device.machine().output().tones;
    REQUIRE(tones.size() == 100);
    checkTone(tones.back(), 1490ms, 15ms, 262, 64);
}

TEST_CASE("playSMF plays nothing of a bad file, and says why in the log") {
    test::TestDevice device([] { play({1, 2}); });
    device.runToEnd();
    CHECK(device.machine().output().tones.empty());
    CHECK(device.machine().output().log.at(0).text ==
          "playSMF cannot play this MIDI file: it is cut short\n");
}
