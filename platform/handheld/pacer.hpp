#pragma once

#include "device/device_time.hpp"
#include "replay/run/host_clock.hpp"

#include <optional>

namespace palmkvm {

/// Of some deadlines, any of which may be unset.
inline std::optional<HostTime> earliestOf(std::initializer_list<std::optional<HostTime>> times) {
    std::optional<HostTime> first;
    for (const std::optional<HostTime>& time : times) {
        first = time && (!first || time < first) ? time : first;
    }
    return first;
}

/// Ties device time to the host's clock. Time that the host loses in a stall stays lost, so there
/// is no burst afterwards.
class Pacer {
public:
    /// Being later than this is a stall. Anything less is made up.
    static constexpr Micros slack = 60ms;

    void restart(HostTime now, Micros deviceTime) {
        hostTime_ = now;
        deviceTime_ = deviceTime;
    }

    int speed() const { return speed_; }
    void setSpeed(int percent) { speed_ = percent; }

    /// Where the device should be by `now`, if the caller had meant to be back at `due`.
    Micros advance(HostTime now, HostTime due) {
        const HostTime latest = std::max(due, hostTime_) + slack;
        const auto elapsed = std::chrono::duration_cast<Micros>(std::min(now, latest) - hostTime_);
        restart(now, deviceTime_ + elapsed * speed_ / 100);
        return deviceTime_;
    }

    HostTime when(Micros deviceTime) const {
        return hostTime_ + (deviceTime - deviceTime_) * 100 / speed_;
    }

private:
    HostTime hostTime_;
    Micros deviceTime_{};
    int speed_ = 100;
};

} // namespace palmkvm
