#pragma once

#include "handheld/synth.hpp"
#include "host/sdl.hpp"
#include "replay/run/host_clock.hpp"

#include <mutex>
#include <optional>
#include <utility>

namespace palmkvm {

/// Plays tones on the host's audio device, which it holds only while there are tones to play. With
/// no device it is silent.
class Speaker {
public:
    Speaker() = default;
    ~Speaker() { close(); }
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(std::span<const Tone> tones, int speedPercent);
    void silence();
    void setVolume(int percent);

    /// Lets the device go after a long silence, since feeding it silence is not free.
    void housekeep(HostClock::time_point now);
    std::optional<HostClock::time_point> housekeepingDue() const;
    /// Why there is no sound. It is said once.
    std::optional<std::string> takeNotice() { return std::exchange(notice_, {}); }

private:
    static void fill(void* speaker, Uint8* stream, int bytes);
    bool open();
    void close();

    std::optional<sdl::Subsystem> subsystem_;
    SDL_AudioDeviceID device_ = 0;
    bool unavailable_ = false;
    bool audible_ = true;
    HostClock::time_point closeAt_;
    std::optional<std::string> notice_;

    std::mutex mutex_; ///< SDL's audio thread reads the synth.
    Synth synth_;
};

} // namespace palmkvm
