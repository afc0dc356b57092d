#include "runtime.hpp"

#include "device/midi.hpp"

#include <kvm/graphics.hpp>

namespace kvm {
namespace {

using namespace palmkvm;
using detail::machine;

void startTone(int hertz, Micros duration, int volume = Tone::fullVolume) {
    machine().noteEffect(EffectKind::sound, [&] {
        return fmt::format("a tone of {} Hz for {} ms at volume {}", hertz, duration / 1ms, volume);
    });
    machine().output().tones.push_back({machine().now(), duration, hertz, volume});
}

void soundAlarm(Site site) {
    for (int ring = 0; ring < 3; ++ring) {
        if (ring > 0) {
            machine().sleep(150ms, detail::lineOf(site));
        }
        Graphics::playSoundHz(2400, 100, Tone::fullVolume, site);
        Graphics::playSoundHz(2000, 400, Tone::fullVolume, site);
    }
}

Tune tuneIn(const Array<byte>& midi) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(detail::ArrayAccess::elements(midi));
    try {
        return parseMidi({first, first + midi.length()});
    } catch (const std::runtime_error& error) {
        machine().log(LogLine::Kind::warning,
                      fmt::format("playSMF cannot play this MIDI file: {}\n", error.what()));
        return {};
    }
}

} // namespace

void Graphics::playSound(int sound, Site site) {
    switch (sound) {
    case SOUND_INFO:
    case SOUND_WARNING:
    case SOUND_ERROR:
    case SOUND_CONFIRMATION:
        startTone(500, 70ms);
        break;
    case SOUND_STARTUP:
        startTone(1000, 70ms);
        break;
    case SOUND_CLICK:
        startTone(200, 9ms);
        break;
    case SOUND_ALARM:
        soundAlarm(site);
        break;
    default:
        break;
    }
    detail::chargeCall(site);
}

void Graphics::playSoundHz(int hertz, int millis, int volume, Site site) {
    const Millis duration{std::max(millis, 0)};
    startTone(std::max(hertz, 0), duration, std::clamp(volume, 0, Tone::fullVolume));
    machine().sleep(duration, detail::lineOf(site));
}

void Graphics::playSMF(const Array<byte>& midi, Site site) {
    detail::chargeCall(site);
    const Tune tune = tuneIn(midi);
    // Each wait is counted from the tune's start, so that rounding to ticks does not add up.
    const Millis start = machine().clock();
    const auto sleepUntil = [&](Micros time) {
        if (const Millis left = start + toMillis(time) - machine().clock(); left > 0ms) {
            machine().sleep(left, detail::lineOf(site));
        }
    };
    for (const Tone& tone : tune.tones) {
        sleepUntil(tone.start);
        startTone(tone.hertz, tone.duration, tone.volume);
    }
    sleepUntil(tune.length);
}

} // namespace kvm
