#pragma once

// Standard MIDI Files, as the one-voice speaker plays them.

#include "device/sound.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace palmkvm {

struct Tune {
    static constexpr std::size_t sizeLimit = 256 << 10; ///< Of the file.
    static constexpr Micros lengthLimit = 24h;

    std::vector<Tone> tones; ///< In order and apart, timed from the tune's start.
    Micros length{};
};

/// Takes a file of one track. A note on any channel cuts off the one before it. Throws
/// std::runtime_error, with the cause, for a file that is damaged or past a limit.
Tune parseMidi(std::span<const std::uint8_t> file);

} // namespace palmkvm
