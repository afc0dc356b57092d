#pragma once

#include "handheld/synth.hpp"
#include "replay/run/host_clock.hpp"
#include "web/shell/script.hpp"

#include <optional>
#include <vector>

namespace palmkvm::web {

/// Keeps the script's speaker a little ahead with samples, for as long as there are tones.
class PageSpeaker {
public:
    void play(std::span<const Tone> tones, int speedPercent) {
        if (tones.empty() && synth_.remaining() == 0us) {
            return;
        }
        const val speaker = script()["speaker"];
        if (!speaker.call<bool>("wake")) {
            return synth_.silence();
        }
        for (const Tone& tone : tones) {
            synth_.add(tone, speedPercent);
        }
        std::vector<float> samples(speaker.call<std::size_t>("samplesWanted"));
        if (!samples.empty()) {
            synth_.render(samples);
            speaker.call<void>("play", viewOf(samples));
        }
    }
    void silence() { synth_.silence(); }
    void setVolume(int percent) { synth_.setVolume(percent); }

    /// When `play` should next be called, with new tones or none.
    std::optional<HostTime> due() const {
        return synth_.remaining() > 0us ? std::optional(HostClock::now() + 35ms) : std::nullopt;
    }

private:
    Synth synth_;
};

} // namespace palmkvm::web
