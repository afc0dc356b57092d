#include "device/midi.hpp"

#include "device/big_endian.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace palmkvm {
namespace {

constexpr std::uint8_t statusBit = 0x80;
constexpr std::uint8_t noteOff = 0x80, noteOn = 0x90, programChange = 0xC0, channelPressure = 0xD0;
constexpr std::uint8_t sysEx = 0xF0, sysExEscape = 0xF7, meta = 0xFF;
constexpr std::uint8_t endOfTrack = 0x2F, setTempo = 0x51;
constexpr int fullVelocity = 127;

int hertzOf(int note) {
    // Notes 120 to 131, in 1/16 Hz. Whole numbers keep every build's tones the same.
    constexpr std::array topOctave{133952, 141918, 150356, 159297, 168769, 178805,
                                   189437, 200702, 212636, 225280, 238676, 252868};
    const int shift = 4 + (10 - note / 12);
    return (topOctave[note % 12] + (1 << (shift - 1))) >> shift;
}

std::uint32_t readVariableLength(BigEndianReader& in) {
    std::uint32_t number = 0;
    for (int i = 0; i < 4; ++i) {
        const auto byte = in.read<std::uint8_t>();
        number = number << 7 | (byte & 0x7FU);
        if (byte < statusBit) {
            return number;
        }
    }
    throw std::runtime_error("a number in it is longer than four bytes");
}

/// Turns a track's pulses into time, with no rounding that adds up.
class Metronome {
public:
    explicit Metronome(std::uint16_t division) : fixed_(division >= 0x8000), pulses_(division) {
        if (fixed_) { // minus the frames a second, then the pulses a frame
            pulses_ = (0x100 - (division >> 8)) * (division & 0xFF);
            period_ = 1s;
        }
        if (pulses_ == 0) {
            throw std::runtime_error("its time division is 0");
        }
    }

    void setBeat(Micros beat) { period_ = fixed_ ? period_ : beat; }
    void advance(std::uint32_t pulses) {
        scaled_ += period_ * pulses;
        if (now() > Tune::lengthLimit) {
            throw std::runtime_error("it lasts more than 24 hours");
        }
    }
    Micros now() const { return scaled_ / pulses_; }

private:
    bool fixed_;
    int pulses_; ///< In a period.
    Micros period_ = 500ms;
    Micros scaled_{};
};

class TrackPlayer {
public:
    TrackPlayer(std::span<const std::uint8_t> track, Metronome metronome)
        : in_(track), metronome_(metronome) {}

    Tune play() && {
        while (!ended_ && !in_.rest().empty()) {
            metronome_.advance(readVariableLength(in_));
            readEvent();
        }
        silence();
        tune_.length = metronome_.now();
        return std::move(tune_);
    }

private:
    void readEvent() {
        const bool hasStatus = !in_.rest().empty() && in_.rest().front() >= statusBit;
        const std::uint8_t status = hasStatus ? in_.read<std::uint8_t>() : runningStatus_;
        if (status == meta) {
            readMeta();
        } else if (status == sysEx || status == sysExEscape) {
            in_.take(readVariableLength(in_));
        } else if (status >= statusBit && status < sysEx) {
            runningStatus_ = status;
            readChannelEvent(status & 0xF0);
        } else {
            throw std::runtime_error("its track holds something that is not an event");
        }
    }

    void readMeta() {
        const auto type = in_.read<std::uint8_t>();
        BigEndianReader data(in_.take(readVariableLength(in_)));
        if (type == setTempo) {
            metronome_.setBeat(Micros{data.read<std::uint32_t>(3)});
        }
        ended_ = type == endOfTrack;
    }

    void readChannelEvent(int kind) {
        const auto data = in_.take(kind == programChange || kind == channelPressure ? 1 : 2);
        const int note = data.front() & 0x7F;
        const int velocity = data.back() & 0x7F;
        if (kind == noteOn && velocity > 0) {
            silence();
            sounding_ = note;
            tune_.tones.push_back({metronome_.now(), 0us, hertzOf(note),
                                   std::max(1, velocity * Tone::fullVolume / fullVelocity)});
        } else if ((kind == noteOn || kind == noteOff) && sounding_ == note) {
            silence();
        }
    }

    void silence() {
        if (sounding_) {
            Tone& last = tune_.tones.back();
            last.duration = metronome_.now() - last.start;
            if (last.duration == 0us) {
                tune_.tones.pop_back();
            }
            sounding_.reset();
        }
    }

    BigEndianReader in_;
    Metronome metronome_;
    Tune tune_;
    std::optional<int> sounding_;
    std::uint8_t runningStatus_ = 0;
    bool ended_ = false;
};

} // namespace

Tune parseMidi(std::span<const std::uint8_t> file) {
    if (file.size() > Tune::sizeLimit) {
        throw std::runtime_error("it is larger than the limit of 256 KB");
    }
    BigEndianReader in(file);
    if (FourCc{in.read<std::uint32_t>()} != fourCc("MThd")) {
        throw std::runtime_error("it does not start with \"MThd\"");
    }
    BigEndianReader header(in.take(in.read<std::uint32_t>()));
    header.take(2); // the format, which with one track makes no difference
    if (header.read<std::uint16_t>() != 1) {
        throw std::runtime_error("it must have one track (format 0)");
    }
    const Metronome metronome(header.read<std::uint16_t>());
    for (;;) {
        const FourCc kind{in.read<std::uint32_t>()};
        const auto chunk = in.take(in.read<std::uint32_t>());
        if (kind == fourCc("MTrk")) {
            return TrackPlayer(chunk, metronome).play();
        }
    }
}

} // namespace palmkvm
