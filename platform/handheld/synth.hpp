#pragma once

#include "device/sound.hpp"

#include <cstdint>
#include <deque>
#include <span>

namespace palmkvm {

/// The one-voice speaker as samples. Tones arrive in batches, early or late; they keep their
/// spacing in device time, and the first after a silence starts at once.
class Synth {
public:
    static constexpr int sampleRate = 48'000;

    /// At another speed than 100%, tones keep their pitch.
    void add(const Tone& tone, int speedPercent = 100);
    void silence() { notes_.clear(); }
    void setVolume(int percent) { volume_ = percent; }
    /// How long until the last tone has ended.
    Micros remaining() const;

    void render(std::span<float> samples);

private:
    /// Times are counts of samples.
    struct Note {
        std::int64_t start;
        std::int64_t end;
        Tone tone;
    };

    float next(const Note* note);

    std::deque<Note> notes_;
    std::int64_t now_ = 0;
    int volume_ = 100;
    double phase_ = 0;
    double level_ = 0;
};

} // namespace palmkvm
