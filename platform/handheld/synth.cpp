#include "handheld/synth.hpp"

#include <algorithm>
#include <cmath>

namespace palmkvm {
namespace {

/// Sound never falls further behind the picture than this.
constexpr std::int64_t longestLead = Synth::sampleRate * 150 / 1000;
constexpr double fullLevel = 0.3;
/// A tone swells and dies over a millisecond, which takes the click out of its ends.
constexpr double levelStep = fullLevel * 1000 / Synth::sampleRate;

/// Rounds off a step at phase 0 (a polynomial band-limited step), so that high notes do not alias.
double smoothing(double phase, double step) {
    if (phase < step) {
        return -std::pow(1 - phase / step, 2);
    }
    return phase > 1 - step ? std::pow(1 - (1 - phase) / step, 2) : 0;
}

} // namespace

void Synth::add(const Tone& tone, int speedPercent) {
    const auto samples = [&](Micros span) {
        return span.count() * sampleRate / 10'000 / speedPercent;
    };
    std::int64_t start = now_;
    if (!notes_.empty()) {
        const Note& last = notes_.back();
        start = std::clamp(last.start + samples(tone.start - last.tone.start),
                           std::max(now_, last.start), std::max(now_ + longestLead, last.start));
        notes_.back().end = std::min(last.end, start);
    }
    notes_.push_back({start, start + samples(tone.duration), tone});
}

Micros Synth::remaining() const {
    return notes_.empty() ? 0us
                          : Micros(std::max<std::int64_t>(notes_.back().end - now_, 0) * 1'000'000 /
                                   sampleRate);
}

void Synth::render(std::span<float> samples) {
    for (float& sample : samples) {
        while (!notes_.empty() && notes_.front().end <= now_ && level_ == 0) {
            notes_.pop_front();
        }
        while (notes_.size() > 1 && notes_[1].start <= now_) {
            notes_.pop_front();
        }
        sample = next(notes_.empty() ? nullptr : &notes_.front());
        ++now_;
    }
}

float Synth::next(const Note* note) {
    if (note == nullptr || note->tone.hertz <= 0 || note->tone.hertz >= sampleRate / 2) {
        level_ = 0;
        return 0;
    }
    // Squared, since the ear hears half the level as far more than half as loud.
    const double wanted = now_ >= note->start && now_ < note->end
                              ? fullLevel * std::pow(volume_ / 100.0, 2) *
                                    std::clamp(note->tone.volume, 0, Tone::fullVolume) /
                                    Tone::fullVolume
                              : 0;
    level_ = std::clamp(wanted, level_ - levelStep, level_ + levelStep);

    const double step = static_cast<double>(note->tone.hertz) / sampleRate;
    phase_ = std::fmod(phase_ + step, 1);
    const double square = (phase_ < 0.5 ? 1 : -1) + smoothing(phase_, step) -
                          smoothing(std::fmod(phase_ + 0.5, 1), step);
    return static_cast<float>(square * level_);
}

} // namespace palmkvm
