#pragma once

#include "device/device_time.hpp"

namespace palmkvm {

/// A square wave from the one-voice speaker. It cuts off the tone before it.
struct Tone {
    static constexpr int fullVolume = 64;

    Micros start{};
    Micros duration{};
    int hertz = 0;
    int volume = fullVolume;
};

} // namespace palmkvm
