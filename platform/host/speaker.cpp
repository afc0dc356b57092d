#include "host/speaker.hpp"

#include "files/files.hpp"

#include <fcntl.h>

namespace palmkvm {
namespace {

/// ALSA prints lines of its own for each device that it fails to open.
class QuietStandardError {
public:
    QuietStandardError() { dup2(openFile("/dev/null", O_WRONLY).number(), STDERR_FILENO); }
    ~QuietStandardError() { dup2(saved_.number(), STDERR_FILENO); }
    QuietStandardError(const QuietStandardError&) = delete;
    QuietStandardError& operator=(const QuietStandardError&) = delete;

private:
    Descriptor saved_{dup(STDERR_FILENO)};
};

} // namespace

void Speaker::play(std::span<const Tone> tones, int speedPercent) {
    if (tones.empty() || !audible_ || !open()) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    for (const Tone& tone : tones) {
        synth_.add(tone, speedPercent);
    }
    closeAt_ = HostClock::now() + synth_.remaining() + 20s;
}

void Speaker::silence() {
    const std::scoped_lock lock(mutex_);
    synth_.silence();
}

void Speaker::setVolume(int percent) {
    audible_ = percent > 0;
    const std::scoped_lock lock(mutex_);
    synth_.setVolume(percent);
}

void Speaker::housekeep(HostClock::time_point now) {
    if (now >= closeAt_) {
        close();
    }
}

std::optional<HostClock::time_point> Speaker::housekeepingDue() const {
    return device_ != 0 ? std::optional(closeAt_) : std::nullopt;
}

void Speaker::fill(void* speaker, Uint8* stream, int bytes) {
    auto& self = *static_cast<Speaker*>(speaker);
    const std::scoped_lock lock(self.mutex_);
    self.synth_.render({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
}

bool Speaker::open() {
    if (device_ != 0 || unavailable_) {
        return !unavailable_;
    }
    const QuietStandardError quiet;
    if (!subsystem_) {
        subsystem_.emplace(SDL_INIT_AUDIO);
    }
    const SDL_AudioSpec wanted{.freq = Synth::sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 1,
                               .samples = 1024,
                               .callback = fill,
                               .userdata = this};
    device_ = *subsystem_ ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (device_ == 0) {
        unavailable_ = true;
        notice_ = "No audio device, so no sound";
        return false;
    }
    SDL_PauseAudioDevice(device_, 0);
    return true;
}

void Speaker::close() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(std::exchange(device_, 0));
        silence();
    }
}

} // namespace palmkvm
